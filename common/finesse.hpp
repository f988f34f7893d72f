#pragma once

#include <optional>

#include "common/movement.hpp"

namespace rowduel {

/// The fewest presses that bring a new piece to where a hard drop leaves it on the cells of
/// `target`. A press is a tap sideways, a direction held to the wall, or a quarter turn. Half turns
/// are left out, so that a player who has no key for them is never at fault.
///
/// Nothing if only a soft drop leads there.
std::optional<int> fewest_presses(const Field& field, const Piece& target, KickRule kicks);

}  // namespace rowduel
