// What the organiser does to players, and how it is undone.
#include "players_fixture.hpp"
#include "proto/replay_file.hpp"
#include "server/store/query.hpp"

namespace rowduel::test {
namespace {

TEST_F(Players, TwoWhoAreMadeOneAreOneEverywhere) {
  Guest& second = on("phone", {.name = "Ada B"});
  rated_duel(second, bo);
  rated_duel(ada, second);
  EXPECT_EQ(act(proto::Organise{Do::give_name, "Ada", "Ada B"}), "none");
  EXPECT_EQ(answer_to(second, proto::GetPlayer{}).id, id_of(ada));
  EXPECT_EQ(store.tables().player({id_of(second)}).value().id, id_of(ada));
  EXPECT_EQ(store.tables().tonight({}).entries.at(0).games, 1) << "nobody beats themselves";
  EXPECT_EQ(act(proto::Organise{Do::give_name, "Ada", "Ada"}), "not_allowed");
  greet("Guest");
  EXPECT_EQ(act(proto::Organise{Do::give_name, "Ada", "Guest"}), "not_allowed");
}

TEST_F(Players, AMergeThatIsUndoneAndDoneTheOtherWayRoundMakesNoCircle) {
  act(proto::Organise{Do::give_name, "Ada", "Bo"});
  act(proto::Organise{Do::undo});
  const std::int64_t undoing = status().actions.at(0).number;
  act(proto::Organise{Do::give_name, "Bo", "Ada"});
  act(proto::Organise{.action = Do::undo, .number = undoing});
  EXPECT_EQ(answer_to(ada, proto::GetPlayer{}).name, "Bo");
}

TEST_F(Players, ABannedNameLeavesEveryListAndComesBackWithAnUndo) {
  const std::string match = rated_duel(ada, bo);
  ada.say(proto::Join{.room = "Ada's"});
  const auto everything = [&] {
    server::Tables& tables = store.tables();
    return proto::encode_server(tables.ratings({})) + proto::encode_server(tables.tonight({})) +
           proto::encode_server(tables.matches({}, "")) +
           proto::encode_server(tables.matches({{}, "Ada"}, "")) +
           tables.replay({match}, 9999)->data;
  };
  const std::string before = everything();
  ada.hang_up();
  EXPECT_EQ(act(proto::Organise{Do::ban, "ada"}), "none");
  EXPECT_EQ(everything().find("Ada"), std::string::npos);
  EXPECT_FALSE(store.tables().player({id_of(ada)}));
  EXPECT_EQ(answer_to(bo, proto::GetPlayer{}).games, 1);
  EXPECT_EQ(act(proto::Organise{Do::undo}), "none");
  EXPECT_EQ(everything(), before);
}

TEST_F(Players, ABannedNameLeavesTheResultThatIsStillOnShow) {
  const auto [guest, troll] = std::tie(greet("Guest"), on("Troll", {.name = "Troll"}));
  for (Guest* each : {&guest, &troll})
    each->say(proto::Join{.room = "den", .rules = short_match()});
  beat(troll, guest);
  troll.say(proto::Leave{});
  act(proto::Organise{Do::ban, "Troll"});
  wait(1);
  EXPECT_EQ(guest.state.summary.value().seats.b.value().name, proto::hidden_name);
}

TEST_F(Players, ABanOrAMuteSparesThoseWhoShareTheComputerButFollowsANewName) {
  const Guest& sister = on("Ada", {.name = "Sister"});
  act(proto::Organise{Do::mute, "Bo"});
  act(proto::Organise{Do::ban, "Ada"});
  EXPECT_FALSE(sister.is_closing());
  EXPECT_EQ(id_of(on("Ada", {.name = "Sister"})), id_of(sister));
  EXPECT_EQ(cause_of(on("Ada", {.name = "Not Ada"})), Cause::banned);
  EXPECT_EQ(cause_of(on("Ada", {.name = "Not Ada", .was = "Ada"})), Cause::banned);
  Guest& loud = on("Bo", {.name = "Not Bo"});
  loud.say(proto::Chat{"boo"});
  EXPECT_EQ(cause_of(loud), Cause::muted);
}

TEST_F(Players, AGuestCanBeRenamedAndBannedToo) {
  Guest& guest = join({.room = "den"}, "Rude");
  EXPECT_EQ(act(proto::Organise{Do::rename, "Rude", "Nice"}), "none");
  wait(1);
  EXPECT_EQ(guest.state.seats.a->name, "Nice");
  EXPECT_EQ(greet("Rude").all<proto::Welcome>().at(0).name, "Nice");
  EXPECT_EQ(act(proto::Organise{Do::ban, "Nice"}), "none");
  EXPECT_TRUE(guest.is_closing());
  EXPECT_EQ(cause_of(on("phone", {.name = "Nice"})), Cause::banned);
}

TEST_F(Players, ErasingTakesEveryNameOutOfEverythingForGood) {
  Guest& rude = on("phone", {.name = "Rudolph"});
  const std::string match = rated_duel(rude, bo, "Rudolph's den");
  act(proto::Organise{Do::rename, "Rudolph", "Blitzen"});
  act(proto::Organise{.action = Do::announce, .text = "Well played, Blitzen!"});
  EXPECT_EQ(act(proto::Organise{Do::erase, "Blitzen"}), "none");
  EXPECT_TRUE(rude.is_closing());

  SQLite::Database& database = store.database();
  for (const std::string& table : server::column_of<std::string>(
           database, "SELECT name FROM sqlite_schema WHERE type = 'table'")) {
    for (server::Query row(database, "SELECT * FROM " + table); row.executeStep();) {
      for (int column = 0; column < row.getColumnCount(); ++column) {
        const std::string text = row.getColumn(column).getString();
        EXPECT_TRUE(text.find("udolph") == std::string::npos &&
                    text.find("litzen") == std::string::npos)
            << text;
      }
    }
  }
  EXPECT_EQ(proto::read_replay(store.tables().replay({match}, 9999)->data).replay().players,
            (std::vector<std::string>{proto::hidden_name, "Bo"}));
  EXPECT_EQ(act(proto::Organise{Do::undo}), "not_found");
  EXPECT_EQ(answer_to(bo, proto::GetPlayer{}).games, 1);
  EXPECT_NE(id_of(on("phone", {.name = "Blitzen"})), id_of(rude));
}

TEST_F(Players, OneKeyHasALimitOfNamesAndOneActionFreesThoseThatAreUnused) {
  rated_duel(ada, bo);
  ada.hang_up();
  const Guest& here = on("Cy", {.name = "Cy"});
  for (int number = 0; number < proto::max_names_per_device; ++number)
    on("squatter", {.name = "Name " + std::to_string(number)}).hang_up();
  EXPECT_EQ(cause_of(on("squatter", {.name = "One more"})), Cause::too_many_names);

  EXPECT_EQ(act(proto::Organise{Do::free_unused_names}), "none");
  EXPECT_EQ(on("phone", {.name = "Name 1"}).refusal(), "none");
  EXPECT_EQ(on("squatter", {.name = "Name 1"}).refusal(), "name_taken");
  EXPECT_EQ(on("squatter", {.name = "Name 2"}).refusal(), "none");
  for (const char* name : {"Ada", "Cy", "Name 2"})
    EXPECT_EQ(on("phone", {.name = name}).refusal(), "name_taken");
  EXPECT_FALSE(here.is_closing());
}

TEST_F(Players, TheOrganiserFindsAndRenamesSomeoneWhoIsAbsent) {
  ada.hang_up();
  organiser.say(proto::ListPlayers{{}, "D"});
  const proto::PlayerEntry found = organiser.all<proto::Players>().at(0).entries.at(0);
  EXPECT_EQ(std::tuple(found.name, found.connected, found.devices), std::tuple("Ada", false, 1));
  EXPECT_EQ(act(proto::Organise{.action = Do::rename, .to = "Ida", .player = found.id}), "none");
  EXPECT_EQ(on("Ada", {.name = "Ada"}).all<proto::Welcome>().at(0).name, "Ida");
}

TEST_F(Players, EverySlipOfTheOrganisersCanBeUndone) {
  const std::string match = rated_duel(ada, bo);
  ada.say(proto::SetPin{"4821"});
  const auto everything = [&] {
    return proto::encode_server(store.organiser().find_players({}, {})) +
           proto::encode_server(store.tables().matches({}, ""));
  };
  const std::string before = everything();
  for (const proto::Organise& slip : {proto::Organise{Do::mute, "Ada"},
                                      {Do::ban, "Ada"},
                                      {Do::rename, "Ada", "Ida"},
                                      {Do::give_name, "Bo", "Ada"},
                                      {Do::clear_pin, "Ada"},
                                      {Do::sign_out, "Ada"},
                                      {.action = Do::void_match, .match = match}}) {
    EXPECT_EQ(act(slip), "none");
    EXPECT_NE(everything(), before);
    const proto::LoggedAction logged = status().actions.at(0);
    EXPECT_TRUE(logged.can_undo) << logged.action;
    EXPECT_EQ(act(proto::Organise{.action = Do::undo, .number = logged.number}), "none");
    EXPECT_EQ(everything(), before) << logged.action;
    EXPECT_EQ(act(proto::Organise{.action = Do::undo, .number = logged.number}), "not_found");
  }
}

TEST_F(Players, UndoNeverReachesPastAnActionThatCannotBeUndone) {
  act(proto::Organise{Do::rename, "Ada", "Ida"});
  act(proto::Organise{Do::erase, "Bo"});
  EXPECT_EQ(act(proto::Organise{Do::undo}), "not_found");
  EXPECT_EQ(answer_to(ada, proto::GetPlayer{}).name, "Ida");
}

TEST_F(Players, WhatCannotBeStoredIsRefusedAndChangesNothing) {
  store.database().exec("PRAGMA query_only = ON");
  for (const proto::Organise& request :
       {proto::Organise{Do::ban, "Ada"}, {Do::rename, "Ada", "Ida"}, {Do::mute, "Ada"}})
    EXPECT_EQ(act(request), "unavailable");
  EXPECT_TRUE(ada.all<proto::Error>().empty() && ada.all<proto::Notice>().empty());
  date += 24 * 60 * 60;
  EXPECT_EQ(id_of(on("Ada", {.name = "Ada"})), id_of(ada));
  EXPECT_EQ(on("phone", {.name = "Ada"}).refusal(), "name_taken");
  EXPECT_EQ(id_of(on("phone", {.name = "Cy"})), "guest");
}

TEST_F(Players, WhatAnotherProgramChangesInTheRecordsReachesThoseWhoAreHere) {
  store.organiser().carry_out({{Do::rename, "Ada", "Ida"}});
  store.organiser().carry_out({{Do::ban, "Bo"}});
  act(proto::Organise{Do::mute, "Ida"});
  EXPECT_EQ(status().banned, std::vector<std::string>{"Bo"});
  EXPECT_EQ(ada.all<proto::Notice>().at(0).text, "Ida");
  store.organiser().carry_out({{Do::sign_out, "Ida"}});
  wait(server::PlayerDirectory::check_interval + 1);
  EXPECT_TRUE(ada.is_closing() && bo.is_closing());
}

}  // namespace
}  // namespace rowduel::test
