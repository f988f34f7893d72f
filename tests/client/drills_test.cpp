#include "client/presenter/practice/drills.hpp"

#include "common/bot/styles.hpp"
#include "common/finesse.hpp"
#include "playing_fixture.hpp"

namespace rowduel::test {
namespace {

class Drills : public PlayingFixture {
 protected:
  void open(Drill drill) {
    presenter.open(route::Title{});
    presenter.open(route::Drill{drill});
    step();
  }
  bool has_passed() { return own_side().banner && own_side().banner->text == "NICE!"; }

  /// Goes to the mark, or else to the search's best place that the lesson allows.
  void play_piece(const Lesson& lesson) {
    const BoardState before = own_board();
    if (lesson.rule == Lesson::Rule::fewest_presses) {
      const auto presses =
          fewest_presses(before.field, lesson.places.at(before.pieces), lesson.rules.kicks);
      for (const Action action : presses.value()) press_for(action);
      return press_for(Action::drop);
    }
    if (!lesson.places.empty()) return place(lesson.places.at(before.pieces));
    const bool wants_four = lesson.rule == Lesson::Rule::keep_well_open;
    for (const bot::Placement& each : good_places(
             in_style(bot::classic_weights, wants_four ? bot::Style::fours : bot::Style::digs))) {
      Board trial(lesson.rules, Seat::a, before);
      const bot::Route route = bot::find_route(lesson.rules, before, each.piece).value();
      for (const Action action : route) trial.apply(action);
      if (lesson.slip_in(before, trial.state(), 0)) continue;
      // A learner takes this long to think.
      wait(1500ms);
      return place(each.piece);
    }
    throw std::runtime_error("no place is allowed in " + lesson.id);
  }

  /// Returns the board at the end of each lesson.
  std::vector<BoardState> solve(Drill drill) {
    open(drill);
    std::vector<BoardState> ends;
    for (const Lesson& lesson : lessons_of(drill)) {
      until_title(presenter.context().say(lesson.id));
      for (int placed = 0; !has_passed() && own_board().pieces == placed; ++placed)
        play_piece(lesson);
      EXPECT_TRUE(has_passed()) << lesson.id << ": " << view().card->detail;
      ends.push_back(own_board());
    }
    until_title("Drill complete");
    return ends;
  }
};

TEST_F(Drills, StackingIsSolvedWithNoHoleAndThenAFour) {
  EXPECT_EQ(solve(Drill::stacking).back().last_clear->lines(), 4);
}

TEST_F(Drills, TheCardCountsTowardsTheGoal) {
  open(Drill::stacking);
  EXPECT_EQ(view().card->highlight, "0 / 14");
  press_for(Action::drop);
  EXPECT_EQ(view().card->highlight, "1 / 14");
}

TEST_F(Drills, FinesseIsSolvedWithTheKeysThatItShows) {
  EXPECT_EQ(solve(Drill::finesse).size(), 3U);
}

TEST_F(Drills, EachSpinLessonEndsInAFullSpin) {
  std::vector<int> lines;
  for (const BoardState& end : solve(Drill::spins)) {
    EXPECT_EQ(end.last_clear->spin, Spin::full);
    lines.push_back(end.lines);
  }
  EXPECT_EQ(lines, (std::vector{2, 2, 3}));
}

TEST_F(Drills, APieceThatLiesOnItsMarkAsksToBeDropped) {
  open(Drill::spins);
  for (const Action action : {Action::cw, Action::far_down, Action::cw}) press_for(action);
  EXPECT_EQ(view().card->keys.at(0).key, "Space");
  press("Space");
  EXPECT_TRUE(has_passed());
}

TEST_F(Drills, DiggingIsSolvedAtALearnersPaceWhileGarbageRises) {
  for (const BoardState& end : solve(Drill::digging)) EXPECT_GT(end.raised, 0);
}

TEST_F(Drills, TheOpenersGiveASpinDoubleAnAllClearAndADoubleAndTriple) {
  const std::vector<BoardState> ends = solve(Drill::openers);
  EXPECT_EQ(ends.at(0).attack, 4);
  EXPECT_TRUE(ends.at(1).last_clear->perfect);
  EXPECT_EQ(ends.at(2).attack, 4 + 6 + 1);
}

TEST_F(Drills, AFaultOrAWrongPlaceTakesThePieceBackAndSaysWhy) {
  open(Drill::finesse);
  EXPECT_EQ(view().card->keys.front().text, "Left, held");
  press("Left", 3);
  press("Space");
  EXPECT_EQ(own_board().pieces, 0);
  EXPECT_TRUE(view().card->detail.starts_with("That took too many presses"));
  press("Space");
  EXPECT_TRUE(view().card->detail.starts_with("Not there"));
  press_for(Action::far_left);
  press("Space");
  EXPECT_EQ(own_board().pieces, 1);
}

TEST_F(Drills, AHoleOrABlockedWellIsTakenBack) {
  open(Drill::stacking);
  press("Space");
  press("Right", 3);
  press("Space");
  EXPECT_EQ(own_board().pieces, 1);
  EXPECT_TRUE(view().card->detail.starts_with("That leaves a hole"));
  press("Enter");
  press_for(Action::far_right);
  press("Space");
  EXPECT_TRUE(view().card->detail.starts_with("That blocks the well"));
}

}  // namespace
}  // namespace rowduel::test
