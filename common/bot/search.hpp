#pragma once

#include <vector>

#include "common/board_state.hpp"
#include "common/bot/placements.hpp"
#include "common/bot/weights.hpp"
#include "common/random.hpp"

namespace rowduel::bot {

/// How well the search judges. Its cost is set by these alone, never by a clock, so a seed gives
/// the same game on any machine.
struct Skill {
  /// How many pieces ahead it places, the one in play included.
  int depth = 1;
  /// How many positions it keeps after each piece.
  int breadth = 1;
  /// It misjudges each first move by up to this many points.
  int error = 0;
  Turns turns = Turns::quarter_and_half;
};

/// Every placement of the piece in play and of the one that hold would bring, best first. Empty if
/// there is no piece.
///
/// This is a beam search: it places the known pieces one by one, and keeps only the best few
/// positions each time. It knows how many rows of garbage wait, but not where their holes are.
std::vector<Placement> rank_placements(const Rules& rules, const BoardState& board,
                                       const Skill& skill, const Weights& weights, Random& random);

/// The search's view of a move that was played.
struct Judgement {
  Placement best;
  /// How many points the move gave away, against `best`.
  int cost = 0;
};

/// Nothing if the search finds no way to `played`, which may be the piece that hold would bring.
std::optional<Judgement> judge(const Rules& rules, const BoardState& board, const Piece& played,
                               const Skill& skill);

}  // namespace rowduel::bot
