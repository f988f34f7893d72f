#pragma once

#include <vector>

#include "common/field.hpp"
#include "common/movement.hpp"

namespace rowduel::bot {

struct Placement {
  Piece piece;
  /// The moves that bring the piece there, ending with `drop`.
  std::vector<Action> path;
};

/// Every place where `start` can come to rest by moving a cell at a time and by quarter turns.
/// Placements that cover the same cells appear once.
std::vector<Placement> find_placements(const Field& field, const Piece& start);

}  // namespace rowduel::bot
