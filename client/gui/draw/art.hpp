#pragma once

#include "client/gui/draw/canvas.hpp"
#include "client/gui/draw/skin.hpp"

namespace rowduel::gui {

void draw_backdrop(Canvas& canvas, const Skin& skin);
void draw_panel(Canvas& canvas, Rect rect);
/// In the middle of the screen, between two pieces.
void draw_heading(Canvas& canvas, const std::string& heading, float y);
/// The game's name, built of tiles.
void draw_logo(Canvas& canvas, Vec centre, float tile_size);
/// Two boards, with an attack in flight between them.
void draw_title_picture(Canvas& canvas, Rect area);

/// An attack, `progress` of the way along its arc.
void draw_comet(Canvas& canvas, Vec from, Vec to, float progress, float size, Colour colour);
void draw_piece(Canvas& canvas, Kind kind, Vec centre, float tile_size, Colour tint = theme::white);
/// A key's name on a key cap that starts at `left`. Returns its width.
float draw_key_cap(Canvas& canvas, std::string_view name, Vec left, float max_width = 200);

}  // namespace rowduel::gui
