// Asking the organiser for a name, and playing meanwhile.
#include "players_fixture.hpp"

namespace rowduel::test {
namespace {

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

}  // namespace
}  // namespace rowduel::test
