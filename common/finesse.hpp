#pragma once

#include <optional>
#include <vector>

#include "common/movement.hpp"

namespace rowduel {

/// Returns the fewest presses that bring a new piece to where a hard drop leaves it on `target`. A
/// press is a tap sideways, a direction held to the wall, or a quarter turn. Half turns are left
/// out, so that a player who has no key for them is never at fault. Returns nothing if only a soft
/// drop leads there. With `keeps_facing`, the same cells the other way up do not count.
std::optional<std::vector<Action>> fewest_presses(const Field& field, const Piece& target,
                                                  KickRule kicks, bool keeps_facing = false);

}  // namespace rowduel
