#include "common/finesse.hpp"

#include <gtest/gtest.h>

#include <map>

#include "boards.hpp"

namespace rowduel::test {
namespace {

using Fewest = std::map<Rows, std::pair<Piece, int>>;

/// Plays every sequence of presses on a real board, and notes the shortest for each field it
/// leaves.
void try_all(const Board& board, int count, int most, Fewest& fewest) {
  Board dropped = board;
  dropped.apply(Action::drop);
  const auto entry =
      fewest.try_emplace(dropped.state().field.to_rows(), dropped.state().last_lock->piece, count)
          .first;
  entry->second.second = std::min(entry->second.second, count);
  if (count == most) return;
  for (const Action press : {Action::left, Action::right, Action::far_left, Action::far_right,
                             Action::cw, Action::ccw}) {
    Board next = board;
    next.apply(press);
    try_all(next, count + 1, most, fewest);
  }
}

TEST(Finesse, AgreesWithAnExhaustiveSearchForEveryPlacementOnAnEmptyField) {
  for (const KickRule kicks : {KickRule::srs, KickRule::srs_plus}) {
    std::size_t placements = 0;
    for (const Kind kind : all_kinds) {
      Board board({.players = 1, .gravity = false, .kicks = kicks}, Seat::a);
      board.supply(kind);
      Fewest fewest;
      try_all(board, 0, 5, fewest);
      placements += fewest.size();
      for (const auto& [rows, found] : fewest)
        EXPECT_EQ(std::ssize(fewest_presses({}, found.first, kicks).value()), found.second)
            << letter_of(kind) << ' ' << rows.front();
    }
    EXPECT_EQ(placements, 9U + 3 * 17 + 3 * 34);
  }
}

TEST(Finesse, APlaceUnderAnOverhangIsNotJudged) {
  EXPECT_FALSE(
      fewest_presses(field_of({"..........", "GG........"}), {Kind::i, 1, 0}, KickRule::srs));
}

}  // namespace
}  // namespace rowduel::test
