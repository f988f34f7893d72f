#pragma once

#include "client/presenter/view.hpp"
#include "client/terminal/picture.hpp"

namespace rowduel::terminal {

/// Its first ten rows can be chosen by their numbers, since no text field takes the digits.
bool is_numbered(const presenter::MenuView& menu);

/// In the middle of the area's width. It scrolls if it has more rows than the area.
void draw_menu(Picture& picture, Area area, const presenter::MenuView& menu);

/// Centred on the area's first row. Those that do not fit are left out, the last first.
void draw_hints(Picture& picture, Area area, const std::vector<presenter::Hint>& hints);

}  // namespace rowduel::terminal
