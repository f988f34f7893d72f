#include <gtest/gtest.h>

#include <set>

#include "boards.hpp"
#include "common/bot/route.hpp"
#include "common/bot/search.hpp"

namespace rowduel::test {
namespace {

void place_well(const Rules& rules, Round& round, Seat seat) {
  const BoardState& board = round.board(seat).state();
  Random random(0, 0);
  const auto ranked = bot::rank_placements(rules, board, {2, 4}, bot::weights_for(rules), random);
  play(round, seat, bot::find_route(rules, board, ranked.at(0).piece).value());
}

TEST(Dig, IsToppedUpUntilThatManyRowsAreCleared) {
  for (const int rows : {3, 10, 18, 100}) {
    const Rules rules{.players = 1, .gravity = false, .dig = rows};
    Round round(rules, rows, 1);
    const BoardState& board = round.board(Seat::a).state();
    while (!round.verdict()) {
      ASSERT_EQ(board.field.garbage_rows(), std::min(board.dig->left, 10));
      place_well(rules, round, Seat::a);
    }
    EXPECT_EQ(round.verdict()->reason, Reason::goal);
    EXPECT_EQ(board.field.garbage_rows(), 0);
    EXPECT_GE(board.lines, rows);
    EXPECT_EQ(board.level, 1);
  }
}

TEST(Dig, IsTheSameForBothSeatsAndNoHoleLiesOverAnother) {
  const Round round({.dig = 18, .race = true}, 5, 1);
  const Rows rows = round.board(Seat::a).state().field.to_rows();
  EXPECT_EQ(rows, round.board(Seat::b).state().field.to_rows());
  ASSERT_EQ(rows.size(), 10U);
  EXPECT_EQ(std::ranges::adjacent_find(rows), rows.end());
}

TEST(TimeLimit, EndsASoloGameOnItsTick) {
  Round round({.players = 1, .time = 3}, 1, 1);
  round.advance_to(seconds(3) - 1);
  EXPECT_FALSE(round.verdict());
  round.advance_to(seconds(60));
  EXPECT_EQ(round.verdict(), Verdict{.reason = Reason::goal});
  EXPECT_EQ(round.board(Seat::a).state().ended_at, seconds(3));
}

TEST(Race, SendsNoGarbageAndTheFirstToTheGoalWins) {
  Round round(set_up(left_well(8), "II", {.goal = 8, .gravity = false, .race = true}), 1, 1);
  play(round, Seat::b, i_down_the_left);
  EXPECT_TRUE(round.board(Seat::a).state().incoming.empty());
  play(round, Seat::b, i_down_the_left);
  round.advance_to(1);
  EXPECT_EQ(round.verdict(), (Verdict{Seat::b, Reason::goal}));
}

TEST(Race, WaitsForABoardThatLagsAndMayHaveBeenFirst) {
  Round round(set_up(left_well(4), "I", {.goal = 4, .gravity = false, .race = true}), 1, 1,
              {true, true});
  round.advance_to(100);
  for (const Action action : i_down_the_left) round.apply(Seat::a, action, 100);
  EXPECT_FALSE(round.verdict());
  for (const Action action : i_down_the_left) round.apply(Seat::b, action, 90);
  EXPECT_EQ(round.verdict(), (Verdict{Seat::b, Reason::goal}));
}

TEST(Race, AgainstTheClockGoesToTheHigherScoreOrIsDrawn) {
  for (const bool scores : {true, false}) {
    Round round(set_up(left_well(4), "I", {.gravity = false, .time = 2, .race = true}), 1, 1);
    if (scores) play(round, Seat::b, i_down_the_left);
    round.advance_to(seconds(5));
    EXPECT_EQ(round.verdict(),
              (Verdict{scores ? std::optional(Seat::b) : std::nullopt, Reason::goal}));
  }
}

TEST(Race, IsLostByToppingOutAndWithoutItADuelIgnoresTheGoal) {
  Round race(set_up(left_well(19), "OO", {.goal = 4, .gravity = false, .race = true}), 1, 1);
  play(race, Seat::a, {Action::drop});
  race.advance_to(1);
  EXPECT_EQ(race.verdict(), (Verdict{Seat::b, Reason::top_out}));

  Round duel(set_up(left_well(4), "I", {.goal = 4, .gravity = false}), 1, 1);
  play(duel, Seat::a, i_down_the_left);
  duel.advance_to(10);
  EXPECT_FALSE(duel.verdict());
}

TEST(Positions, ARoundsOwnStartsTheSameGameAgainForEitherSeat) {
  const Rules rules{.gravity = false};
  Round played(rules, 3, 1);
  for (int count = 0; count < 9; ++count) place_well(rules, played, Seat::b);
  Round again({.gravity = false, .setup_b = played.position_of(Seat::b)}, 4, 1);
  for (int count = 0; count < 30; ++count) {
    for (Round* round : {&played, &again}) place_well(rules, *round, Seat::b);
  }
  EXPECT_EQ(again.board(Seat::b).state().field, played.board(Seat::b).state().field);
  EXPECT_EQ(again.board(Seat::a).state().field, Field());
}

TEST(GarbageSettings, TheCapAndTheDelayHoldRowsBack) {
  Round round({.gravity = false, .garbage_cap = 2, .garbage_delay = 90}, 1, 1);
  const BoardState& board = round.board(Seat::a).state();
  round.attack(Seat::a, 5);
  round.advance_to(89);
  play(round, Seat::a, {Action::drop});
  EXPECT_EQ(board.raised, 0);
  round.advance_to(90);
  play(round, Seat::a, {Action::drop});
  EXPECT_EQ(board.raised, 2);
}

TEST(GarbageSettings, MessinessIsTheChanceOfNewHolesWithinAnAttack) {
  for (const int percent : {0, 30, 100}) {
    const std::vector<GarbageRow> rows =
        GarbageMaker({.messiness = percent}, Seat::a, Random(1, 1)).make(2000, 0);
    int changes = 0;
    for (std::size_t i = 1; i < rows.size(); ++i)
      changes += rows[i].holes != rows[i - 1].holes ? 1 : 0;
    // One new draw in ten gives the same column.
    EXPECT_NEAR(changes, 18 * percent, percent == 0 ? 0 : 60);
  }
}

}  // namespace
}  // namespace rowduel::test
