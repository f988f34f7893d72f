#pragma once

#include "client/presenter/view.hpp"
#include "client/terminal/picture.hpp"

namespace rowduel::terminal {

/// The headings take the first row. It scrolls to keep the marked row in view.
void draw_table(Picture& picture, Area area, const presenter::Table& table);

}  // namespace rowduel::terminal
