#include <gtest/gtest.h>

#include <cmath>

#include "boards.hpp"
#include "common/levels.hpp"

namespace rowduel::test {
namespace {

TEST(Movement, APieceAppearsAtTheTopOrOneHigher) {
  EXPECT_EQ(spawn(Field(10, 20), Kind::t), (Piece{Kind::t, 4, 19}));
  EXPECT_EQ(spawn(Field(4, 8), Kind::i), (Piece{Kind::i, 1, 7}));
  EXPECT_EQ(spawn(field_of(left_well(20)), Kind::t), (Piece{Kind::t, 4, 20}));
  EXPECT_EQ(spawn(field_of(left_well(21)), Kind::t), std::nullopt);
}

TEST(Movement, TurningAnOLeavesItsCellsAlone) {
  for (const Action action : {Action::cw, Action::ccw, Action::flip}) {
    Piece piece{Kind::o, 4, 5};
    for (int turn = 0; turn < 4; ++turn) {
      piece = try_move({}, piece, action, KickRule::srs).value().piece;
      EXPECT_TRUE(std::ranges::is_permutation(piece.cells(), Piece{Kind::o, 4, 5}.cells()));
    }
  }
}

TEST(Movement, TurnsKickOffWallsAndTheFloor) {
  const auto turn = [](Piece piece, Action action) {
    return try_move({}, piece, action, KickRule::srs).value().piece;
  };
  EXPECT_EQ(turn({Kind::t, 0, 5, Facing::east}, Action::ccw), (Piece{Kind::t, 1, 5}));
  EXPECT_EQ(turn({Kind::t, 4, 0}, Action::cw), (Piece{Kind::t, 3, 1, Facing::east}));
  EXPECT_EQ(turn({Kind::t, 4, 0}, Action::flip), (Piece{Kind::t, 4, 1, Facing::south}));
  EXPECT_EQ(turn({Kind::i, 4, 0}, Action::cw), (Piece{Kind::i, 6, 2, Facing::east}));
  EXPECT_EQ(turn({Kind::i, 4, 0}, Action::flip), (Piece{Kind::i, 5, 0, Facing::south}));
}

TEST(Levels, TheTableFollowsTheFormula) {
  for (int level = 1; level <= max_level; ++level) {
    const double row_seconds = std::pow(0.8 - 0.007 * (level - 1), level - 1);
    EXPECT_NEAR(milliticks_per_row(level), row_seconds * 60000, 0.5) << level;
  }
}

TEST(Random, MatchesTheReferenceImplementationOfPcg32) {
  Random random(42, 54);
  for (const std::uint32_t expected : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U}) {
    EXPECT_EQ(random.next(), expected);
  }
}

TEST(Dealer, DealsTheSetupThenBagsOfSeven) {
  Dealer dealer(set_up({}, "TT"), Seat::a, Random(1, 1));
  EXPECT_EQ(dealer.deal(), Kind::t);
  EXPECT_EQ(dealer.deal(), Kind::t);
  for (int bag = 0; bag < 20; ++bag) {
    std::array<Kind, 7> dealt{};
    std::ranges::generate(dealt, [&] { return dealer.deal(); });
    EXPECT_TRUE(std::ranges::is_permutation(dealt, all_kinds));
  }
}

TEST(Dealer, UniformDrawsAreEvenButNotInBags) {
  Dealer dealer({.randomizer = Randomizer::uniform}, Seat::a, Random(1, 1));
  std::vector<Kind> dealt(7000);
  std::ranges::generate(dealt, [&] { return dealer.deal(); });
  for (const Kind kind : all_kinds) EXPECT_NEAR(std::ranges::count(dealt, kind), 1000, 120);
  EXPECT_FALSE(std::ranges::search_n(dealt, 3, Kind::t).empty());
}

}  // namespace
}  // namespace rowduel::test
