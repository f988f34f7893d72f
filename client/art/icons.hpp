#pragma once

#include "client/art/surface.hpp"

namespace rowduel::art {

/// The picture of a large choice, built of tiles. It fills an area that is 9 wide for 7 high.
void draw_icon(Surface& canvas, presenter::Icon icon, Rect area);

}  // namespace rowduel::art
