#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/board_state.hpp"
#include "common/rules.hpp"

namespace rowduel::bot {

/// Inputs that end with `drop`.
using Route = std::vector<Action>;

/// The fewest inputs that lock a piece on the cells of `target`, starting with `hold` if that is
/// needed. Where spins count, it is the fewest that earn the best spin to be had there. Nothing if
/// there is no way; `target` may be any piece at all.
std::optional<Route> find_route(const Rules& rules, const BoardState& board, const Piece& target);

/// The route to the first of `targets` that has one, or else a bare `drop`.
Route route_to_first(const Rules& rules, const BoardState& board, std::span<const Piece> targets);

/// The kind that `hold` would bring into play, if it can be used now.
std::optional<Kind> kind_after_hold(const Rules& rules, const BoardState& board);

}  // namespace rowduel::bot
