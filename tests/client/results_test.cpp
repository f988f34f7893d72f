// What a player is told after a game, and where that leads.
#include <SQLiteCpp/Database.h>

#include "client/presenter/match/faces.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/setup/remembered.hpp"
#include "common/finesse.hpp"
#include "playing_fixture.hpp"

namespace rowduel::test {
namespace {

class Results : public PlayingFixture {
 protected:
  void start(GamePlan plan) {
    plan.rules.countdown = 0;
    presenter.open(route::Title{});
    presenter.open(plan);
    until_title("Playing round 1");
  }
  void start_against(int level, const Rules& rules = {.first_to = 1}) {
    start({.who = {.opponent = Opponent::bot, .bot_level = level}, .rules = rules});
  }
  void play_until_the_card(const std::function<void()>& play_piece) {
    // Each game ends by itself, as its pieces fall faster.
    for (; !view().card; step()) {
      if (view().title.starts_with("Playing") && own_board().piece) play_piece();
    }
    wait(1s);
  }
  void lose() {
    play_until_the_card([this] { press("Space"); });
  }
  void play_well() {
    play_until_the_card([this] {
      // Under gravity, a piece that is soft-dropped or moved slowly may lock before it is in place.
      for (const bot::Placement& each : good_places()) {
        const auto presses = fewest_presses(own_board().field, each.piece, KickRule::srs);
        if (!presses) continue;
        if (each.piece.kind != own_board().piece->kind) press_for(Action::hold);
        for (const Action action : *presses) press_for(action);
        break;
      }
      press_for(Action::drop);
    });
  }
  std::vector<std::string> labels() {
    std::vector<std::string> all;
    for (const Row& row : menu().rows) all.push_back(row.label);
    return all;
  }
  std::string figure(const std::string& label, std::size_t side = 0) {
    const Summary summary = view().card.value().summary.value();
    return summary.sides.at(side).figures.at(std::ranges::find(summary.labels, label) -
                                             summary.labels.begin());
  }
};

TEST_F(Results, ALostBotGameLeadsToTheHabitAndItsDrill) {
  start_against(1);
  lose();
  EXPECT_FALSE(view().card->summary || view().card->table);
  EXPECT_EQ(labels(), (std::vector<std::string>{"Play again", "Ask the coach", "Details", "Menu"}));
  click("Ask the coach");
  until([this] { return view().card && view().card->heading == "You leave holes"; });
  EXPECT_TRUE(menu().help.starts_with("This move leaves a hole. That is as bad as "));
  EXPECT_EQ(own_side().marks.size(), 2U);
  EXPECT_EQ(selected(), "Practise: Stacking");
  press("Enter");
  EXPECT_EQ(view().title, "No holes");
}

TEST_F(Results, TheDetailsAddUpAllTheRounds) {
  start_against(1, {.first_to = 2});
  play_until_the_card([&] {
    if (own_board().pieces == 0) press("KeyX", 4);
    press("Space");
  });
  click("Details");
  EXPECT_EQ(figure("FINESSE FAULTS"), "8");
  EXPECT_EQ(figure("FINESSE FAULTS", 1), "–");
  EXPECT_EQ(figure("GARBAGE CLEARED"), "0");
  adjust("Show", -1);
  const Table rounds = view().card->table.value();
  ASSERT_EQ(rounds.rows.size(), 2U);
  EXPECT_EQ(rounds.rows[1][1], "Pip-1");
}

TEST_F(Results, ASprintHasItsClearsAndItsSplitsAgainstTheBest) {
  start({.who = {.opponent = Opponent::nobody}, .rules = {.goal = 4}});
  play_well();
  EXPECT_EQ(view().card->detail, "4-line sprint\nNo. 1 in the high scores");
  click("Play again");
  until_title("Playing round 1");
  wait(10s);
  play_well();
  const std::string time = view().card->highlight;
  EXPECT_NE(view().card->detail.find(" (+"), std::string::npos) << view().card->detail;
  click("Details");
  const int lines = std::stoi(figure("LINES"));
  adjust("Show", 1);
  EXPECT_EQ(std::stoi(figure("SINGLE")) + 2 * std::stoi(figure("DOUBLE")) +
                3 * std::stoi(figure("TRIPLE")) + 4 * std::stoi(figure("QUAD")),
            lines);
  adjust("Show", 1);
  const std::vector<std::string> last = view().card->table.value().rows.at(3);
  EXPECT_EQ(last[1], time);
  EXPECT_TRUE(last[2].starts_with("+"));
}

TEST_F(Results, TodaysChallengeHasTheSamePiecesEachTimeATableOfItsOwnAndNoReplayYet) {
  // The secret and the date would otherwise give other pieces in each run.
  world.store().database().exec("UPDATE server SET challenge_secret = 'fixed'");
  world.store().storage().now = [] { return std::int64_t{1'800'000'000}; };
  wait(3s);
  presenter.open(route::Title{});
  click("Solo");
  click("Today's challenge");
  until_title("Playing round 1");
  const std::vector<Kind> pieces = own_board().next;
  play_well();
  EXPECT_EQ(view().card->detail, "Daily challenge\nNo. 1 today");
  EXPECT_TRUE(view().card->highlight.ends_with("Your best today!"));
  click("Details");
  EXPECT_EQ(labels(), (std::vector<std::string>{"Show", "Scores", "Back"}));
  click("Scores");
  until([this] { return view().page->table->rows.size() == 1; });
  EXPECT_EQ(menu().rows.at(row_of("Day")).value, "Today");
  EXPECT_EQ(labels(),
            (std::vector<std::string>{"Show", "From", "Day", "See a player's page", "Back"}));
  adjust("Day", -1);
  wait(1s);
  EXPECT_TRUE(view().page->table->rows.empty());

  presenter.context().screens.return_to_title();
  click("Play again");
  until_title("Playing round 1");
  EXPECT_EQ(own_board().next, pieces);
}

TEST_F(Results, AWinClimbsTheLadderAndIsKeptThroughARenameAndARestart) {
  start_against(1, {.height = 8, .first_to = 1});
  EXPECT_EQ(view().match->sides[1].face, face_of(1));
  play_well();
  ASSERT_EQ(view().title, "Ada wins the match");
  EXPECT_EQ(view().match->sides[1].face, face_of(1, Mood::beaten));
  click("Next: Moss-2");
  until([this] { return view().match && view().match->sides[1].name == "Moss-2"; });
  EXPECT_EQ(view().match->rules.height, 8);
  EXPECT_EQ(last_game(presenter.context())->who.bot_level, 2);

  rename_player(presenter.context(), "Countess");
  platform.memory.players = client::LocalPlayers::from_text(platform.memory.players.text());
  Presenter next(platform, world.now());
  next.open(route::BotLevels{});
  EXPECT_EQ(next.view().page->caption, "Rivals beaten: 1 of 10");
  EXPECT_EQ(next.view().page->menu.rows.front().label, "Moss-2");
}

TEST_F(Results, TheLadderBelongsToWhoeverTheCommandLineNames) {
  presenter.context().command_line.name = "Guest";
  start({.who = {.opponent = Opponent::bot, .bot_level = 1},
         .login = usual_login(presenter.context()),
         .rules = {.height = 8, .first_to = 1}});
  play_well();
  presenter.open(route::BotLevels{});
  EXPECT_EQ(selected(), "Moss-2");
  EXPECT_TRUE(player_of(presenter.context(), {}).beaten_rivals.empty());
}

TEST_F(Results, AWinWithAHandicapDoesNot) {
  start_against(1, {.height = 8, .first_to = 1, .handicap = {.a = {.easy = true}}});
  play_well();
  ASSERT_EQ(view().title, "Ada wins the match");
  EXPECT_EQ(labels().front(), "Play again");
  EXPECT_TRUE(player_of(presenter.context(), {}).beaten_rivals.empty());
}

TEST_F(Results, KeyHintsStepAsideAfterFiveGamesAndOnlyOnce) {
  start({.who = {.opponent = Opponent::nobody}});
  for (int game = 1; game <= 7; ++game) {
    EXPECT_EQ(own_side().keys.empty(), game == 6) << game;
    if (game == 6) press("F1");
    lose();
    press("KeyR");
    until_title("Playing round 1");
  }
}

TEST_F(Results, AFourFillsTheEyeAndLivensTheThemesMusicForAWhile) {
  presenter.context().settings.change([](client::Settings& s) {
    s.theme = "forest";
    s.ghost = false;
  });
  const rowduel::Setup well{std::vector<std::string>(5, ".GGGGGGGGG"), {Kind::i}};
  start({.who = {.opponent = Opponent::nobody}, .rules = {.gravity = false, .setup = well}});
  EXPECT_FALSE(own_side().shows_ghost || presenter.music().is_lively);
  for (const Action action : {Action::cw, Action::far_left, Action::drop}) press_for(action);
  EXPECT_EQ(own_side().flourish.value().text, "QUAD");
  EXPECT_EQ(presenter.music().tune, Tune::forest);
  EXPECT_TRUE(presenter.music().is_lively);
  wait(20s);
  EXPECT_FALSE(own_side().flourish || presenter.music().is_lively);
}

}  // namespace
}  // namespace rowduel::test
