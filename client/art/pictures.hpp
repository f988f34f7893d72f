#pragma once

#include "client/art/surface.hpp"

namespace rowduel::art {

/// `rows` are tile letters, the top row first, with a space between rows. Lower case is a ghost.
void draw_tiles(Surface& canvas, std::string_view rows, Vec centre, float tile_size);
/// Draws the game's name in tiles.
void draw_logo(Surface& canvas, Vec centre, float tile_size);
/// Draws an attack `progress` of the way along its arc.
void draw_comet(Surface& canvas, Vec from, Vec to, float progress, float size, Colour colour);
void draw_piece(Surface& canvas, Kind kind, Vec centre, float tile_size,
                Colour tint = theme::white);
/// Draws a key's name on a key cap that starts at `left`. Returns its width.
float draw_key_cap(Surface& canvas, std::string_view name, Vec left, float max_width = 200);

/// Draws the icon in the middle of the area, as large as one of 9 by 7 tiles would fit.
void draw_icon(Surface& canvas, presenter::Icon icon, Rect area);

}  // namespace rowduel::art
