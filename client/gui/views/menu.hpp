#pragma once

#include "client/gui/views/frame.hpp"

namespace rowduel::gui {

constexpr float menu_row_height = 42;

/// Scrolls if it has more rows than fit. The help is the caller's to draw.
void draw_menu(const Frame& frame, Rect area, const presenter::MenuView& menu);
void draw_row(Canvas& canvas, Rect area, const presenter::Row& row, bool is_selected);
void draw_text_field(Canvas& canvas, Rect box, const presenter::Row& row, bool has_focus);

}  // namespace rowduel::gui
