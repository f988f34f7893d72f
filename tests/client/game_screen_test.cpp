#include "boards.hpp"
#include "presenter_fixture.hpp"

namespace rowduel::test {
namespace {

using proto::Role;

const Rules still{.first_to = 1, .countdown = 0, .gravity = false};

class GameScreen : public PresenterFixture {
 protected:
  /// Ada is first in line, behind Bo and Cy.
  void queue() {
    for (const char* name : {"Bo", "Cy"}) add(name, {.room = "den", .rules = still});
    join({.room = {.queues = true}});
    until([this] { return view().status->queue == "You are number 1 in line · Next up: Ada"; });
  }
};

TEST_F(GameScreen, TheFirstGamepadTakesTheChosenSideAndTheSecondTheOther) {
  presenter.open(
      GamePlan{.who = {.opponent = Opponent::same_keyboard, .first_pad = Seat::b, .is_ready = true},
               .rules = still});
  until_title("Playing round 1");
  press("LeftShoulder", 1, 5);
  EXPECT_FALSE(view().match->sides[0].board->hold);
  EXPECT_TRUE(view().match->sides[1].board->hold);
  press("LeftShoulder", 1, 2);
  EXPECT_TRUE(view().match->sides[0].board->hold);
  EXPECT_EQ(view().match->sides[0].keys.front().key, "PadLeft");
}

TEST_F(GameScreen, ResumeWorksInACountdownBeforeTheBotHasAgreedToPause) {
  presenter.open(GamePlan{.who = {.opponent = Opponent::bot}});
  until_title("Countdown");
  presenter.handle({.type = Input::Type::focus_lost, .at = world.now()});
  ASSERT_EQ(view().title, "Paused");
  press("Enter");
  until_title("Playing round 1");
}

TEST_F(GameScreen, SomeoneWhoWaitsAloneIsCalledWhenAnOpponentSitsDown) {
  join({});
  add("Cy", {.room = "den", .as = Role::spectator});
  wait(1s);
  EXPECT_FALSE(has_heard(Sound::call));
  add("Bo", {.room = "den"});
  until_title("Get ready");
  EXPECT_TRUE(has_heard(Sound::call));
}

TEST_F(GameScreen, WhoeverFindsAnOpponentWaitingIsNotCalled) {
  add("Bo", {.room = "den"});
  join({});
  until_title("Get ready");
  EXPECT_FALSE(has_heard(Sound::call));
}

TEST_F(GameScreen, AHostIsHelpedWhileNobodyCanConnect) {
  presenter.open(GamePlan{.who = {.is_ready = true}});
  until_title("Waiting for an opponent");
  EXPECT_EQ(view().card->link_advice, "Use the same Wi-Fi, with mobile data off.");
  click("Can't connect?");
  ASSERT_EQ(view().page->topics.size(), 4);
  EXPECT_EQ(
      view().page->topics.back().text,
      "The host's computer must let in port 7415 for phones, and 7414 for the installed game.");
  add("Bo", {}).ready();
  until_title("Countdown");
}

TEST_F(GameScreen, AHostsAddressStaysInViewThroughTheCountdownAndTheChat) {
  presenter.open(GamePlan{.who = {.is_ready = true}});
  until_title("Waiting for an opponent");
  EXPECT_EQ(view().card->highlight, "10.0.0.2");
  press("Tab");
  EXPECT_EQ(view().page->caption, "Join at 10.0.0.2");
  add("Bo", {}).ready();
  until_title("Countdown");
  EXPECT_EQ(view().status->connection, "Join at 10.0.0.2");
}

TEST_F(GameScreen, TheDeadlineToGetReadyIsOnTheCardAndInTheChat) {
  join({});
  add("Bo", {"den"}).ready();
  add("Cy", {.room = "den", .queue = true});
  until([this] { return view().card->deadline == "You have 19 s to get ready"; });
  press("Tab");
  wait(1s);
  EXPECT_EQ(view().page->deadline, "You have 18 s to get ready");
}

TEST_F(GameScreen, ADoubleClickRemovesNobodyAndARemovedPersonsChatGoes) {
  join({});
  client::Session& troll = add("Troll", {"den", Role::spectator});
  troll.request(proto::Chat{"boo"});
  press("Tab");
  until([this] { return view().page->chat->lines.size() == 1; });
  click("Troll");
  click("Remove");
  wait(1s);
  EXPECT_EQ(view().title, "Troll");
  EXPECT_EQ(troll.status(), client::Session::Status::joined);

  click("Remove");
  until([&] { return troll.status() == client::Session::Status::failed; });
  EXPECT_TRUE(view().page->chat->lines.empty());
  press("Esc");
  EXPECT_EQ(view().status->chat, "");
}

TEST_F(GameScreen, APlaceInLineIsGivenUpOnlyAfterAQuestion) {
  queue();
  for (const auto& [key, question] :
       {std::pair{"Esc", "Leave the room?"}, {"KeyQ", "Leave the line?"}}) {
    press(key);
    EXPECT_EQ(view().title, question);
    press("Enter");
    wait(1s);
    EXPECT_EQ(others.front().state().queue.size(), 1U);
  }
  press("Esc");
  click("Leave");
  until([this] { return others.front().state().queue.empty(); });
}

TEST_F(GameScreen, ASeatThatOthersWaitForIsGivenUpOnlyAfterAQuestion) {
  queue();
  add("Di", {.room = "den", .queue = true});
  press("Esc");
  others.front().leave();
  until([this] { return view().card->detail == "Your seat goes to the next in line."; });
  press("Esc");
  EXPECT_EQ(view().title, "Get ready");
  press("Tab");
  click("Watch instead");
  EXPECT_EQ(view().title, "Give up your seat?");
}

TEST_F(GameScreen, APlaceInLineOutlastsAShortDrop) {
  queue();
  add("Di", {.room = "den", .queue = true});
  platform.cable->unplugged_until = world.now() + 2s;
  world.cut(*platform.cable, false);
  until_title("Reconnecting…");
  press("Esc");
  EXPECT_EQ(view().title, "Leave the room?");
  press("Esc");
  until_title("Waiting for the players");
  EXPECT_EQ(view().status->queue, "You are number 1 in line · Next up: Ada, Di");
}

TEST_F(GameScreen, SomeoneWhoIsRemovedWhileCutOffIsToldWhy) {
  queue();
  platform.cable->unplugged_until = world.now() + 3s;
  world.cut(*platform.cable, false);
  wait(1s);
  others.front().request(proto::Remove{others.front().state().queue.at(0).id});
  until_title("Disconnected");
  EXPECT_EQ(view().card->detail, "You were removed from the room.");
}

TEST_F(GameScreen, MoreGarbageThanTheMeterHoldsIsShownAsANumber) {
  Rules rules = set_up(left_well(4), "I", still);
  rules.height = 8;
  rules.handicap = Handicaps{Handicap{{}, 200}, {}};
  rules.set_preset(Preset::modern);
  join({.who = {.is_ready = true}, .rules = rules});
  client::Session& bo = add("Bo", {"den"});
  bo.ready();
  until([&] { return bo.can_play(); });
  EXPECT_EQ(view().match->sides[0].garbage_count, "");
  for (const Action action : i_down_the_left) bo.play(action, world.now());
  until([this] { return !view().match->sides[0].board->incoming.empty(); });
  EXPECT_EQ(view().match->sides[0].garbage_count, "28");
}

}  // namespace
}  // namespace rowduel::test
