#pragma once

#include "client/art/surface.hpp"

namespace rowduel::art {

/// Draws many matches at once, and returns where each tile is. A stack is only a shape in its
/// player's colour, which reads from further away than small pieces do, and is quick to draw.
std::vector<Rect> draw_grid(const Stage& stage, Rect area, const presenter::GridView& grid);

}  // namespace rowduel::art
