#pragma once

#include "client/art/pictures.hpp"
#include "client/gui/draw/canvas.hpp"

namespace rowduel::gui {

void draw_panel(Canvas& canvas, Rect rect);
/// Draws the heading in the middle of the screen, between two pieces.
void draw_heading(Canvas& canvas, const std::string& heading, float y);
/// Draws the code as large as fits in a square of this side, with whole pixels.
void draw_qr_code(Canvas& canvas, const std::string& text, Vec centre, float side);

}  // namespace rowduel::gui
