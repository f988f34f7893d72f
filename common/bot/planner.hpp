#pragma once

#include <vector>

#include "common/board_state.hpp"

namespace rowduel::bot {

/// The inputs for the piece in play: a path that ends with `drop`, or `hold` alone if the other
/// piece has a better place. Empty if there is no piece.
std::vector<Action> plan(const BoardState& board, bool allows_hold);

}  // namespace rowduel::bot
