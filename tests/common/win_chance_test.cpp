#include "common/win_chance.hpp"

#include <gtest/gtest.h>

namespace rowduel::test {
namespace {

BoardState stack_of(int height, int incoming = 0) {
  BoardState board;
  for (int y = 0; y < height; ++y) board.field.raise(static_cast<Columns>(1U << (y * 3 % 10)));
  board.incoming.resize(incoming);
  return board;
}

double chance_of_first(Preset preset, const BoardState& first, const BoardState& second) {
  WinChance chance(preset);
  chance.note(first, second, seconds(30));
  return chance.of(Seat::a);
}

TEST(Chance, ItFavoursTheLowerStackLessGarbageAndMoreSpeedInEitherSeat) {
  BoardState faster = stack_of(10);
  BoardState slower = faster;
  faster.pieces = 60;
  slower.pieces = 30;
  for (const Preset preset : {Preset::classic, Preset::modern, Preset::league}) {
    EXPECT_EQ(chance_of_first(preset, faster, faster), 0.5);
    for (const auto& [ahead, behind] : {std::pair(stack_of(4), stack_of(17)),
                                        {stack_of(12), stack_of(12, 6)},
                                        {faster, slower}}) {
      const double chance = chance_of_first(preset, ahead, behind);
      EXPECT_GT(chance, 0.65);
      EXPECT_NEAR(chance_of_first(preset, behind, ahead), 1 - chance, 1e-9);
    }
  }
}

TEST(Chance, TheTurningPointComesJustBeforeTheGreatestChange) {
  WinChance chance(Preset::league);
  for (int second = 0; second < 60; ++second)
    chance.note(stack_of(8), stack_of(second < 10 ? 8 : second < 40 ? 6 : 18), seconds(second));
  EXPECT_EQ(chance.turning_point_for(Seat::a), seconds(37));
}

}  // namespace
}  // namespace rowduel::test
