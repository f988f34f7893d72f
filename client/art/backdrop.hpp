#pragma once

#include "client/art/surface.hpp"

namespace rowduel::art {

/// Fills the whole surface with a theme's sky and scenery. In a match the scenery grows and lights
/// up as the player clears lines, and the sky reddens as their stack nears the top.
void draw_backdrop(const Stage& stage, client::Theme theme, const presenter::View& view);

}  // namespace rowduel::art
