// One person is one player, on any device and at any address.
#include "evening_fixture.hpp"
#include "proto/replay_file.hpp"
#include "records.hpp"
#include "server/store/query.hpp"

namespace rowduel::test {
namespace {

using Do = proto::Organise::Action;
using proto::Cause;

class Players : public Evening {
 protected:
  Players() {
    store.storage().now = [this] { return date; };
  }

  Guest& on(const std::string& device, proto::Hello hello) {
    hello.key = "the secret key of " + device;
    hello.device = device;
    hello.features = proto::own_features();
    Guest& guest = connect();
    guest.say(hello);
    return guest;
  }
  Guest& claim(const std::string& device, const char* name) {
    return on(device, {.name = name, .claim = true});
  }
  static std::string id_of(const Guest& guest) {
    const auto welcomes = guest.all<proto::Welcome>();
    return welcomes.empty() ? "refused" : welcomes[0].player.value_or("guest");
  }
  static std::optional<Cause> cause_of(const Guest& guest) {
    return guest.all<proto::Error>().back().cause;
  }
  static proto::Player answer_to(Guest& guest, const proto::ClientMessage& request) {
    guest.say(request);
    return guest.all<proto::Player>().back();
  }
  proto::OrganiserStatus status() {
    act(proto::Organise{});
    return organiser.all<proto::OrganiserStatus>().back();
  }

  Tick date = 1'800'000'000;
  server::Store& store = store_queue.store;
  Guest& ada = on("Ada", {.name = "Ada"});
  Guest& bo = on("Bo", {.name = "Bo"});
};

TEST_F(Players, AnIdLastsAndAGuestHasNone) {
  EXPECT_EQ(id_of(on("Ada", {.name = "ADA"})), id_of(ada));
  EXPECT_NE(id_of(bo), id_of(ada));
  EXPECT_EQ(id_of(greet("Cy")), "guest");
  EXPECT_EQ(on("Ada", {.name = "ADA"}).all<proto::Welcome>().at(0).name, "Ada");
}

TEST_F(Players, ATakenNameIsRefusedAndNeverNumberedUnasked) {
  const Guest& stranger = on("phone", {.name = "Ada"});
  EXPECT_EQ(stranger.refusal(), "name_taken");
  EXPECT_EQ(stranger.all<proto::Error>().at(0).has_pin, false);
  EXPECT_EQ(store.organiser().find_players({}, {}).entries.size(), 2U);
}

TEST_F(Players, APinSignsAnotherDeviceInForGood) {
  EXPECT_EQ(on("phone", {.name = "Ada", .pin = "4821"}).refusal(), "bad_password");
  EXPECT_EQ(answer_to(ada, proto::SetPin{"4821"}).has_pin, true);
  EXPECT_EQ(cause_of(on("phone", {.name = "Ada", .pin = "4822"})), Cause::pin_wrong);
  EXPECT_EQ(id_of(on("phone", {.name = "Ada", .pin = "４８ ２１"})), id_of(ada));
  EXPECT_EQ(id_of(on("phone", {.name = "Ada"})), id_of(ada));
  EXPECT_EQ(id_of(on("Ada", {.name = "Ada"})), id_of(ada));
  EXPECT_TRUE(
      server::exists(store.database(), "SELECT 1 FROM players WHERE pin_hash LIKE '$argon2id$%'"));
}

TEST_F(Players, ADayOfGuessingHasUnderOneChanceInAHundredAndLocksNoDeviceOut) {
  ada.say(proto::SetPin{"4821"});
  int guesses = 0;
  for (const Tick end = date + 24 * 60 * 60; date < end; date += 30 * 60) {
    while (cause_of(on("thief", {.name = "Ada", .pin = "0000"})) == Cause::pin_wrong) ++guesses;
  }
  EXPECT_GT(guesses, 5);
  EXPECT_LT(guesses, 50) << "half of the hundred, since the player's own devices have as many";
  while (cause_of(on("thief", {.name = "Ada", .pin = "0000"})) == Cause::pin_wrong) ++guesses;
  EXPECT_EQ(cause_of(on("thief", {.name = "Ada", .pin = "4821"})), Cause::too_many_pins);
  EXPECT_EQ(id_of(on("Ada", {.name = "Ada", .pin = "4821"})), id_of(ada));
  ada.say(proto::SetPin{"7305", "4821"});
  EXPECT_EQ(ada.refusal(), "none");
}

TEST_F(Players, ChangingAPinNeedsTheOldOneOrTheOrganiser) {
  for (const char* bad : {"123", "12a4", "1234567890123"}) {
    ada.say(proto::SetPin{bad});
    EXPECT_EQ(ada.refusal(), "bad_message") << bad;
  }
  ada.say(proto::SetPin{"4821"});
  for (const proto::SetPin& request : {proto::SetPin{"7305"}, {"7305", "1111"}, {}}) {
    ada.say(request);
    EXPECT_EQ(cause_of(ada), Cause::pin_wrong);
    EXPECT_EQ(ada.refusal(), "not_allowed");
  }
  EXPECT_EQ(act(proto::Organise{Do::clear_pin, "Ada"}), "none");
  EXPECT_EQ(act(proto::Organise{Do::clear_pin, "Ada"}), "not_found");
  ada.say(proto::SetPin{"7305"});
  EXPECT_EQ(id_of(on("phone", {.name = "Ada", .pin = "7305"})), id_of(ada));
}

TEST_F(Players, ACodeWorksOnceHoweverItIsTypedAndAWrongOneChangesNothing) {
  std::string code = answer_to(ada, proto::MakeCode{}).code.value().text;
  std::string wrong = code;
  wrong[2] = wrong[2] == '7' ? '8' : '7';
  EXPECT_EQ(cause_of(on("Bo", {.name = "Ada", .code = wrong})), Cause::code_wrong);
  EXPECT_EQ(id_of(on("Bo", {.name = "Bo"})), id_of(bo));

  std::ranges::transform(code, code.begin(), tolower);
  std::ranges::replace(code, '0', 'o');
  std::ranges::replace(code, '-', ' ');
  EXPECT_EQ(id_of(on("phone", {.code = code})), id_of(ada));
  EXPECT_EQ(id_of(on("tablet", {.code = code})), "refused");

  const auto link = [this] {
    return "http://den:7415/play#" + answer_to(ada, proto::MakeCode{}).code->text;
  };
  EXPECT_EQ(id_of(on("tablet", {.code = link()})), id_of(ada));
  const std::string late = link();
  date += 60 * 60;
  EXPECT_EQ(id_of(on("laptop", {.code = late})), "refused");
}

TEST_F(Players, ACodeThatWasNotedDownFromTheLastReleaseStillWorks) {
  Guest& old = connect();
  old.say(proto::Hello{.name = "Zoë", .key = "ABCD0123EFGH4567JKMN"});
  EXPECT_EQ(id_of(on("phone", {.code = "abcd-o123-efgh-4567-jkmn/Zoë"})), id_of(old));
  EXPECT_EQ(id_of(on("tablet", {.code = "http://den/play#ABCD-0123-EFGH-4567-JKMN%2FZo%C3%AB"})),
            id_of(old));
  EXPECT_EQ(id_of(on("laptop", {.code = "ABCD-0123-EFGH-4567-JKMM/Zoë"})), "refused");
  EXPECT_EQ(id_of(on("laptop", {.code = "ABCD-0123-EFGH-4567-JKMN/Ada"})), "refused");
}

TEST_F(Players, SomeoneWhoWaitsForTheirNameCanPlayAndThoseGamesBecomeTheirs) {
  rated_duel(ada, bo);
  Guest& phone = claim("phone", "Ada");
  const proto::Welcome meanwhile = phone.all<proto::Welcome>().at(0);
  EXPECT_EQ(std::pair(*meanwhile.name, *meanwhile.claims),
            std::pair(std::string("Ada 2"), std::string("Ada")));
  EXPECT_EQ(id_of(on("phone", {.name = "Ada"})), meanwhile.player);
  rated_duel(phone, bo);

  EXPECT_EQ(act(proto::Organise{Do::approve, "Ada 2"}), "none");
  const proto::Notice notice = phone.all<proto::Notice>().at(0);
  EXPECT_EQ(std::pair(notice.text, *notice.player), std::pair(std::string("Ada"), id_of(ada)));
  EXPECT_EQ(answer_to(phone, proto::GetPlayer{}).wins, 2);
  EXPECT_EQ(store.tables().ratings({}).entries.size(), 2U);
  EXPECT_EQ(store.tables().matches({}, "").entries.at(0).players.at(0), "Ada");
  EXPECT_TRUE(status().claims.empty());
}

TEST_F(Players, APinOrACodeAlsoTakesOverTheGamesThatWerePlayedMeanwhile) {
  ada.say(proto::SetPin{"4821"});
  rated_duel(claim("phone", "Ada"), bo);
  rated_duel(claim("tablet", "Ada"), bo);
  on("phone", {.name = "Ada", .pin = "4821"});
  EXPECT_EQ(answer_to(ada, proto::GetPlayer{}).games, 1);
  on("tablet", {.code = answer_to(ada, proto::MakeCode{}).code.value().text});
  EXPECT_EQ(answer_to(ada, proto::GetPlayer{}).games, 2);
  EXPECT_TRUE(status().claims.empty());
}

TEST_F(Players, ApprovingARoomPassesOverEveryDoubtfulClaimAndCanBeUndone) {
  bo.say(proto::SetPin{"4821"});
  bo.hang_up();
  const std::string di = id_of(on("Di", {.name = "Di"}));
  for (const char* name : {"Cy", "Eve"}) on(name, {.name = name});
  for (Guest& guest : guests) {
    if (&guest != &ada && &guest != &organiser) guest.hang_up();
  }
  for (const char* name : {"Ada", "Bo", "Cy", "Di", "Eve"}) claim(std::string("new ") + name, name);
  claim("a rival", "Cy");

  EXPECT_EQ(act(proto::Organise{Do::approve_all}), "none");
  std::map<std::string, std::string_view> doubts;
  for (const proto::Claim& left : status().claims)
    doubts[left.wants] = proto::name_of(left.doubt.value());
  EXPECT_EQ(doubts, (decltype(doubts){
                        {"Ada", "owner_connected"}, {"Bo", "has_pin"}, {"Cy", "claimed_twice"}}));
  EXPECT_EQ(id_of(on("new Di", {.name = "Di"})), di);
  EXPECT_EQ(act(proto::Organise{Do::approve_all}), "not_found");

  EXPECT_EQ(act(proto::Organise{Do::undo}), "none");
  EXPECT_EQ(on("new Di", {.name = "Di"}).all<proto::Welcome>().at(0).name, "Di 2");
  EXPECT_EQ(status().claims.size(), 6U);
}

TEST_F(Players, UndoingAnApprovalTakesBackAllThatTheImpostorDid) {
  rated_duel(ada, bo);
  const proto::Player before = answer_to(ada, proto::GetPlayer{});
  Guest& impostor = claim("impostor", "Ada");
  act(proto::Organise{Do::approve, "Ada 2"});
  rated_duel(bo, impostor);
  impostor.say(proto::SetPin{"6666"});
  on("accomplice", {.name = "Ada", .pin = "6666"});

  EXPECT_EQ(act(proto::Organise{Do::undo}), "none");
  const proto::Player after = answer_to(ada, proto::GetPlayer{});
  EXPECT_EQ(
      std::tuple(after.rating, after.deviation, after.games, after.has_pin, after.devices->size()),
      std::tuple(before.rating, before.deviation, 1, false, 1U));
  EXPECT_EQ(impostor.all<proto::Notice>().back().text, "Ada 2");
  EXPECT_NE(id_of(on("accomplice", {.name = "Ada"})), id_of(ada));
}

TEST_F(Players, AnImpostorKeepsNoWayBackInAndLeavesNoDamage) {
  Guest& impostor = claim("impostor", "Ada");
  act(proto::Organise{Do::approve, "Ada 2"});
  claim("accomplice", "Ada").say(proto::SetPin{"6666"});
  on("accomplice", {.code = answer_to(impostor, proto::MakeCode{}).code.value().text});
  const std::vector<proto::Device> devices =
      answer_to(impostor, proto::GetPlayer{}).devices.value();
  impostor.say(proto::SignOut{std::ranges::find(devices, "Ada", &proto::Device::label)->id});
  on("impostor", {.name = "Mine now", .was = "Ada"});

  EXPECT_EQ(act(proto::Organise{Do::undo}), "none");
  const proto::Player back = answer_to(on("Ada", {.name = "Ada"}), proto::GetPlayer{});
  EXPECT_EQ(std::tuple(back.id, back.name, back.has_pin, back.devices->size()),
            std::tuple(id_of(ada), "Ada", false, 1U));
}

TEST_F(Players, AnApprovalGivesOnlyTheNameThatTheOrganiserSaw) {
  claim("phone", "Bo");
  on("phone", {.name = "Ada", .claim = true, .was = "Bo 2"});
  EXPECT_EQ(act(proto::Organise{Do::approve, "Bo 2", "Bo"}), "not_allowed");
  EXPECT_EQ(act(proto::Organise{Do::approve, "Bo 2", "Ada"}), "none");
}

TEST_F(Players, ApprovingARoomPassesOverAClaimOnSomeoneWhoIsWaiting) {
  ada.hang_up();
  on("Eve", {.name = "Eve"});
  claim("phone", "Ada").hang_up();
  on("Eve", {.name = "Ada 2", .claim = true, .was = "Eve"});
  EXPECT_EQ(act(proto::Organise{Do::approve_all}), "none");
  EXPECT_EQ(id_of(on("phone", {.name = "Ada"})), id_of(ada));
  EXPECT_NE(id_of(on("Eve", {.name = "Eve"})), id_of(ada));
}

TEST_F(Players, AfterAClaimIsDeclinedTheQuestionIsAskedAgain) {
  const std::string stand_in = id_of(claim("phone", "Ada"));
  EXPECT_EQ(act(proto::Organise{Do::decline, "Ada 2"}), "none");
  EXPECT_EQ(on("phone", {.name = "Ada"}).refusal(), "name_taken");
  EXPECT_EQ(id_of(on("phone", {.name = "Ada 2"})), stand_in);
}

TEST_F(Players, SomeoneWhoNowHasARenamedPlayersOldNameCanUseThatPlayersComputer) {
  act(proto::Organise{Do::rename, "Ada", "Ada B"});
  Guest& another = on("phone", {.name = "Ada"});
  another.say(proto::SetPin{"4821"});
  EXPECT_EQ(id_of(on("Ada", {.name = "Ada"})), id_of(ada));
  EXPECT_EQ(id_of(on("Ada", {.name = "Ada", .pin = "4821"})), id_of(another));
  EXPECT_EQ(id_of(on("Ada", {.name = "Ada B"})), id_of(ada));
  EXPECT_FALSE(ada.is_closing());
}

TEST_F(Players, NobodyCanBeCalledWhatTheOrganiserOrAHiddenPlayerIs) {
  for (const char* name : {"ORGANISER", "organizer", "\u041Erganiser", proto::hidden_name}) {
    for (Guest* guest :
         {&greet(name), &on("phone", {.name = name}), &on("Ada", {.name = name, .was = "Ada"})})
      EXPECT_EQ(cause_of(*guest), Cause::name_reserved);
    EXPECT_EQ(act(proto::Organise{Do::rename, "Ada", name}), "bad_name");
  }
}

TEST_F(Players, ANameThatOnlyLooksLikeAnothersIsRefused) {
  for (const char* name : {"\u0410d\u0430", "\u0392\u03BF"})
    EXPECT_EQ(cause_of(on("phone", {.name = name})), Cause::name_reserved);
  EXPECT_EQ(on("phone", {.name = "Вера"}).refusal(), "none");
}

TEST_F(Players, AGuestsScoreKeepsItsNameWhenAPlayerTakesThatNameAndMovesOn) {
  server::MatchRecord game = solo_record("1", "Mia", 900);
  game.players.a.credential.clear();
  store.add_match(game);
  const Guest& mia = greet("Mia");
  on("Ada", {.name = "Mia", .was = "Ada"});
  on("Ada", {.name = "Ada", .was = "Mia"});
  EXPECT_EQ(store.tables().scores({}).entries.at(0).name, "Mia");
  act(proto::Organise{Do::ban, "Ada"});
  EXPECT_EQ(store.tables().scores({}).entries.size(), 1U);
  EXPECT_FALSE(mia.is_closing());
}

TEST_F(Players, ARenamedGuestCannotAppearAsThePlayerWhoNowHasTheNewName) {
  greet("Bob");
  act(proto::Organise{Do::rename, "Bob", "Rob"});
  act(proto::Organise{Do::make_code, "Rob"});
  on("phone", {.code = organiser.all<proto::OrganiserStatus>().back().code.value().text});
  EXPECT_EQ(greet("Bob").all<proto::Welcome>().at(0).name, "Bob");
}

TEST_F(Players, ADeviceCanBeSignedOutButNotTheOnlyWayIn) {
  ada.say(proto::SignOut{answer_to(ada, proto::GetPlayer{}).devices->at(0).id});
  EXPECT_EQ(cause_of(ada), Cause::no_pin);
  const Guest& phone = on("phone", {.code = answer_to(ada, proto::MakeCode{}).code.value().text});
  const std::vector<proto::Device> devices = answer_to(ada, proto::GetPlayer{}).devices.value();
  const auto lost = std::ranges::find(devices, "phone", &proto::Device::label);
  ASSERT_FALSE(lost == devices.end() || lost->current);

  bo.say(proto::SignOut{lost->id});
  EXPECT_EQ(bo.refusal(), "not_found");
  EXPECT_EQ(answer_to(ada, proto::SignOut{lost->id}).devices->size(), 1U);
  EXPECT_EQ(cause_of(phone), Cause::signed_out);
  EXPECT_TRUE(come_back(phone).is_closing());
  EXPECT_EQ(on("phone", {.name = "Ada"}).refusal(), "name_taken");
}

TEST_F(Players, ARenameKeepsThePlayerAndAnotherNameMakesAnother) {
  rated_duel(ada, bo);
  on("phone", {.code = answer_to(ada, proto::MakeCode{}).code.value().text});
  EXPECT_EQ(on("Ada", {.name = "Bo", .was = "Ada"}).refusal(), "name_taken");
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(id_of(on("Ada", {.name = "Ida", .was = "Ada"})), id_of(ada));
  EXPECT_EQ(store.tables().ratings({}).entries.at(0).name, "Ida");
  EXPECT_EQ(on("phone", {.name = "Ada"}).all<proto::Welcome>().at(0).name, "Ida");
  EXPECT_EQ(on("Ada", {.name = "IDA", .was = "Ida"}).all<proto::Welcome>().at(0).name, "IDA");

  Guest& brother = on("Ada", {.name = "Ada"});
  EXPECT_NE(id_of(brother), id_of(ada));
  EXPECT_EQ(answer_to(brother, proto::GetPlayer{}).games, 0);
}

TEST_F(Players, TwoWhoAreMadeOneAreOneEverywhere) {
  Guest& second = on("phone", {.name = "Ada B"});
  rated_duel(second, bo);
  rated_duel(ada, second);
  EXPECT_EQ(act(proto::Organise{Do::give_name, "Ada", "Ada B"}), "none");
  EXPECT_EQ(answer_to(second, proto::GetPlayer{}).id, id_of(ada));
  EXPECT_EQ(store.players().public_player(id_of(second)).value().id, id_of(ada));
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
  EXPECT_FALSE(store.players().public_player(id_of(ada)));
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

TEST_F(Players, ReadingNeedsNoNameAndTakesNone) {
  greet("Bot");
  act(proto::Organise{Do::ban, "Bot"});
  for (const proto::Hello& hello : {proto::Hello{.reading = true},
                                    {.name = "Bot", .reading = true},
                                    {.name = "Ada", .reading = true},
                                    {.name = "Cy", .reading = true}}) {
    Guest& reader = on("phone", hello);
    reader.say(proto::ListScores{});
    EXPECT_EQ(reader.all<proto::Scores>().size(), 1U);
    reader.say(proto::Join{});
    EXPECT_EQ(reader.refusal(), "not_allowed");
  }
  EXPECT_EQ(on("Cy", {.name = "Cy"}).refusal(), "none");
  EXPECT_EQ(id_of(on("Ada", {.name = "Ada", .reading = true})), id_of(ada));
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

/// Calls `visit` with one request of each type.
template <class... Requests>
void for_each_request(const std::variant<Requests...>& /*any*/, const auto& visit) {
  (visit(Requests{}), ...);
}

TEST_F(Players, EveryRequestIsRefusedToThoseWhomItDoesNotName) {
  join({.room = "den"}, "Maker");
  ada.say(proto::Join{.room = "den"});
  const std::map<proto::Sender, Guest*> one_step_short{
      {proto::Sender::named, &on("phone", {.reading = true})},
      {proto::Sender::player, &greet()},
      {proto::Sender::maker, &ada},
      {proto::Sender::organiser, &ada}};
  int refused = 0;
  for_each_request(proto::ClientMessage{}, [&]<class Request>(const Request& request) {
    if (Request::sender == proto::Sender::anyone) return;
    const server::Refusal refusal = lobby.receive(*one_step_short.at(Request::sender), request);
    EXPECT_EQ(refusal.value().code, proto::ErrorCode::not_allowed) << proto::encode_client(request);
    ++refused;
  });
  EXPECT_GT(refused, 20);
}

}  // namespace
}  // namespace rowduel::test
