#pragma once

#include "client/gui/views/frame.hpp"

namespace rowduel::gui {

/// The headings take the first row.
void draw_table(const Frame& frame, Rect area, const presenter::Table& table, float row_height);

}  // namespace rowduel::gui
