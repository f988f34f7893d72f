#pragma once

#include "client/art/pictures.hpp"
#include "client/gui/draw/canvas.hpp"
#include "client/gui/draw/skin.hpp"

namespace rowduel::gui {

void draw_backdrop(Canvas& canvas, const Skin& skin);
void draw_panel(Canvas& canvas, Rect rect);
/// In the middle of the screen, between two pieces.
void draw_heading(Canvas& canvas, const std::string& heading, float y);
}  // namespace rowduel::gui
