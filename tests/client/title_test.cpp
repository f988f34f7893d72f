#include "presenter_fixture.hpp"

namespace rowduel::test {
namespace {

class Title : public PresenterFixture {
 protected:
  Title() { presenter.open(route::Title{}); }

  void end_the_game() {
    until_title("Playing round 1");
    until([this] {
      press("Space");
      return view().card.has_value();
    });
    wait(2s);
  }

  /// The next start of the program, with all that this one has saved.
  View title_of_next_run() {
    Presenter next(platform, world.now());
    next.open(route::Title{});
    return next.view();
  }
};

TEST_F(Title, EveryModeIsAtMostThreePressesAway) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> ways{
      {{"Key1", "Key1"}, "40-line sprint"},
      {{"Key1", "Key2"}, "Endless"},
      {{"Key2", "Key3"}, "Against Zig-3"},
      {{"Key3", "Enter"}, "Ada against Friend"},
      {{"Key4", "Key1"}, "Host a game"}};
  for (const auto& [keys, game] : ways) {
    for (const std::string& key : keys) press(key);
    until([this] { return view().match.has_value(); });
    EXPECT_EQ(title_of_next_run().page->menu.rows.front().line, game);
    presenter.context().screens.return_to_title();
    wait(1s);
  }
}

TEST_F(Title, AHostIsAskedBeforeStoppingHoweverSoonAfterLeavingTheRoom) {
  for (int frames = 0; frames < 5; ++frames) {
    press("Key4");
    press("Key1");
    until_title("Waiting for an opponent");
    client::Session& guest = add("Bo", {.room = "attic"});

    // The list of rooms has a connection of its own, which takes a moment to reach the server.
    const Input escape{.type = Input::Type::press, .name = "Esc", .input = "Esc"};
    presenter.handle(escape);
    ASSERT_EQ(view().title, "You are hosting");
    for (int frame = 0; frame < frames; ++frame) step();
    presenter.handle(escape);
    ASSERT_EQ(view().title, "Stop the server?") << "after " << frames << " frames";

    guest.leave();
    others.clear();
    wait(1s);
    click("Stop the server");
  }
}

TEST_F(Title, TheNumberThatOpensAScreenIsNotTypedIntoIt) {
  press("Key4");
  presenter.handle({.type = Input::Type::press, .at = world.now(), .name = "Key2"});
  type("2");
  type("7");
  EXPECT_EQ(menu().rows[row_of("Address")].field.text, U"7");
}

TEST_F(Title, AGamepadReachesEveryChoice) {
  std::set<std::string> reached;
  for (int line = 0; line < 3; ++line, press("PadDown", 1, 0)) {
    const std::string first = selected();
    const Row::Size size = menu().rows[menu().selected].size;
    for (; menu().rows[menu().selected].size == size; press("PadRight", 1, 0))
      reached.insert(selected());
    send({.type = Input::Type::hover, .row = row_of(first)});
  }
  EXPECT_EQ(reached.size(), menu().rows.size());
}

TEST_F(Title, OptionsAreRememberedAndPlayAgainTakesOnePress) {
  click("Play a bot");
  click("More");
  adjust("Board width", -2);
  press("Esc");
  EXPECT_EQ(view().page->caption, "Rivals beaten: 0 of 10 · Classic · 8 × 20 · first to 2");
  click("All rivals");
  click("Spark-6");
  presenter.context().screens.close_all();
  wait(1s);

  Presenter next(platform, world.now());
  next.open(route::Title{});
  next.handle({.type = Input::Type::press, .name = "Enter"});
  until([&] {
    next.update(world.now());
    return next.view().title == "Countdown";
  });
  EXPECT_EQ(next.view().match->rules.width, 8);
  EXPECT_EQ(next.view().match->sides[1].name, "Spark-6");
}

TEST_F(Title, DamagedMemoryGivesTheUsualChoices) {
  presenter.context().memory.change([](client::Memory& memory) {
    memory.choices = {{"last.mode", "mode.join"}, {"last.rules", "{"}, {"mode.bot.rules", "[9]"}};
  });
  EXPECT_EQ(selected(), "Solo");
  click("Play a bot");
  EXPECT_EQ(view().page->caption, "Rivals beaten: 0 of 10");
}

TEST_F(Title, AServerOnTheLanIsOffered) {
  platform.on_lan = {{.address = {"10.0.0.7"}, .info = {.name = "Attic"}}};
  step();
  click("Join Attic");
  click("Quick match");
  until_title("Waiting for an opponent");
}

TEST_F(Title, TwoPlayersHaveNamesAndHandlingOfTheirOwn) {
  presenter.context().settings.change([](client::Settings& s) { s.left_handling.delay = 400; });
  click("Two players");
  send({.type = Input::Type::text, .text = "Mia", .row = row_of("Arrow keys")});
  click("Start");
  until_title("Playing round 1");
  for (const char* key : {"KeyA", "Left"}) send({.type = Input::Type::press, .name = key});
  wait(300ms);
  const std::vector<Side> sides = view().match->sides;
  EXPECT_EQ(sides[0].name + " " + sides[1].name, "Ada Mia");
  EXPECT_GT(sides[0].board->piece->x, sides[1].board->piece->x);
}

TEST_F(Title, SettingsOpenFromThePauseCardWithABoardToTryThemOn) {
  click("Solo");
  click("Endless");
  until_title("Playing round 1");
  press("KeyP");
  until_title("Paused");
  for (const char* label : {"Settings", "Handling", "Try it"}) click(label);
  press("Space");
  EXPECT_EQ(view().match->sides[0].board->pieces, 1);
  press("Esc", 3);
  click("Resume");
  until_title("Playing round 1");
  EXPECT_EQ(view().match->sides[0].board->pieces, 0);
}

TEST_F(Title, AResultOffersAgainReplayAndMenuAndScoresOpenOnItsList) {
  click("Solo");
  click("Sprint");
  end_the_game();
  EXPECT_EQ(row_of("Play again"), 0U);
  click("Details");
  click("Watch replay");
  until([this] { return view().replay.has_value(); });
  press("Esc", 2);
  click("Menu");
  click("Scores");
  EXPECT_EQ(menu().rows[row_of("Show")].value, "Sprint times");
}

}  // namespace
}  // namespace rowduel::test
