#pragma once

#include <optional>

#include "common/bot/placements.hpp"
#include "common/played_pieces.hpp"

namespace rowduel::bot {

/// A flaw is a reason, which anyone can see on the board, why one move is worse than another.
enum class Flaw : std::uint8_t {
  misses_four,
  misses_spin,
  blocks_well,
  /// It shuts in a cell that was open to the sky.
  makes_hole,
  /// It piles cells onto a hole that was there already.
  covers_hole,
  misses_clear,
  /// It leaves the stack much higher than it need be.
  builds_tower,
  risks_top_out,
  wastes_presses
};
constexpr std::size_t flaw_count = 9;

/// Returns the first flaw, in the order above, that `played` has and `better` has not. It looks
/// only at the field, so it never returns the last two.
std::optional<Flaw> flaw_of(const Field& field, const Piece& played, const Placement& better);

/// Counts the empty cells that have a filled one somewhere above them.
int holes_in(const Stack& stack);

/// Returns how many presses a piece surely did not need. A replay does not tell taps from a held
/// key, so all steps in one direction count as one press until the player goes the other way.
int wasted_presses(const PlayedPiece& piece, KickRule kicks);

}  // namespace rowduel::bot
