#include "common/tally.hpp"

#include <gtest/gtest.h>

#include "boards.hpp"

namespace rowduel::test {
namespace {

TEST(Tally, CountsEachKindOfClearAndACombo) {
  Round round(set_up(left_well(9), "III", {.players = 1}), 1, 1);
  for (int piece = 0; piece < 3; ++piece) play(round, Seat::a, i_down_the_left);
  EXPECT_EQ(
      round.tally(Seat::a),
      (Tally{.singles = 1, .fours = 2, .best_combo = 2, .combo_clears = 2, .garbage_cleared = 9}));
}

TEST(Tally, ASpinIsNotAlsoADouble) {
  Round round(set_up({"GGGG.GGGGG", "GGG...GGGG", "GGGG......"}, "T", {.preset = Preset::modern}),
              1, 1);
  play(round, Seat::a, {Action::cw, Action::far_down, Action::cw, Action::drop});
  EXPECT_EQ(round.tally(Seat::a), (Tally{.spins = 1, .garbage_cleared = 2}));
  EXPECT_EQ(round.tally(Seat::b), Tally{});
}

TEST(Tally, GarbageThatRisesIsNotCleared) {
  Round round(set_up({"JJJ....LLL"}, "IO"), 1, 1);
  play(round, Seat::a, {Action::drop});
  round.attack(Seat::a, 3);
  round.advance_to(min_garbage_delay);
  play(round, Seat::a, {Action::drop});
  ASSERT_EQ(round.board(Seat::a).state().raised, 3);
  EXPECT_EQ(round.tally(Seat::a), (Tally{.singles = 1, .all_clears = 1}));
}

}  // namespace
}  // namespace rowduel::test
