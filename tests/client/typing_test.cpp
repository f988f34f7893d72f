// What a player types or pastes, and where their results are looked for.
#include "client/presenter/forms/text_field.hpp"
#include "client/presenter/player/pin.hpp"
#include "presenter_fixture.hpp"

namespace rowduel::test {
namespace {

TEST(Typing, PastedLinesDoNotRunTogether) {
  TextField field("", 40);
  field.insert("\ngood\r\ngame,\tAda\n");
  field.insert("!");
  EXPECT_EQ(field.text(), "good game, Ada!");
}

TEST(Typing, APinMayBeInAnyScriptsDigits) {
  for (const char* typed : {"4719", "４７　１９", "٤٧١٩", "४७१९"})
    EXPECT_EQ(pin_digits(typed), "4719");
  EXPECT_FALSE(pin_digits("47e9"));
}

class HighScoreCard : public PresenterFixture {
 protected:
  void set_score(const std::optional<proto::Address>& server = {}) {
    presenter.open(route::Title{});
    presenter.open(GamePlan{.who = {.opponent = Opponent::nobody},
                            .login = {.address = server},
                            .rules = {.preset = Preset::modern, .countdown = 0}});
    until_title("Playing round 1");
    while (!view().card) press("Space");
    wait(3s);
  }
  std::string stored_name() { return world.store().tables().scores({}).entries.at(0).name; }
  std::string source() { return menu().rows.at(row_of("From")).value; }
  void open_from_title(const std::vector<std::string>& labels) {
    presenter.context().screens.return_to_title();
    for (const std::string& label : labels) click(label);
  }
  /// Every address leads to the one lobby, so a server that has stopped is one whose cable is cut.
  void stop_server() {
    ASSERT_EQ(source(), "den");
    world.cut(*platform.cable, false);
    wait(1s);
  }
};

TEST_F(HighScoreCard, AsksForNoNameAndTheRestartKeyRestarts) {
  set_score();
  EXPECT_EQ(std::ranges::count(menu().rows, Row::Kind::text_field, &Row::kind), 0);
  EXPECT_TRUE(view().card->detail.ends_with("No. 1 in the high scores"));
  press("KeyR");
  type("r");
  until_title("Playing round 1");
  EXPECT_EQ(stored_name(), "Ada");
}

TEST_F(HighScoreCard, ScoresOpenAtTheLastServerOrHereIfItHasStopped) {
  set_score({{"den"}});
  open_from_title({"Scores"});
  wait(1s);
  EXPECT_EQ(source(), "den");
  open_from_title({"Scores"});
  stop_server();
  EXPECT_EQ(source(), "This computer");
  EXPECT_EQ(view().page->table->rows.size(), 1U);
}

TEST_F(HighScoreCard, YourBestsOpenWhereTheLastSoloGameWasEvenAfterADuel) {
  set_score({{"den"}});
  presenter.context().screens.return_to_title();
  presenter.open(GamePlan{.who = {.opponent = Opponent::bot}, .login = {.address = {{"den"}}}});
  until_title("Playing round 1");
  press("Esc");
  click("Leave");
  open_from_title({"Solo", "Practice", "Your bests"});
  wait(1s);
  EXPECT_EQ(source(), "den");
  EXPECT_EQ(view().page->table->rows.size(), 1U);
}

}  // namespace
}  // namespace rowduel::test
