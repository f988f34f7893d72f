#pragma once

#include "client/terminal/game.hpp"
#include "client/terminal/picture.hpp"

namespace rowduel::terminal {

constexpr int status_rows = 2;

/// Under the boards: the queue and the last line of chat, then a warning or else the keys.
void draw_status_lines(Picture& picture, int y, const Game& game, const client::Catalogue& say,
                       client::Time now);

}  // namespace rowduel::terminal
