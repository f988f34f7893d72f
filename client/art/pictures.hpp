#pragma once

#include "client/art/surface.hpp"

namespace rowduel::art {

/// `rows` are tile letters, the top row first, with a space between rows. Lower case is a ghost.
void draw_tiles(Surface& canvas, std::string_view rows, Vec centre, float tile_size);
/// The game's name, built of tiles.
void draw_logo(Surface& canvas, Vec centre, float tile_size);
/// An attack, `progress` of the way along its arc.
void draw_comet(Surface& canvas, Vec from, Vec to, float progress, float size, Colour colour);
void draw_piece(Surface& canvas, Kind kind, Vec centre, float tile_size,
                Colour tint = theme::white);
/// A key's name on a key cap that starts at `left`. Returns its width.
float draw_key_cap(Surface& canvas, std::string_view name, Vec left, float max_width = 200);

}  // namespace rowduel::art
