#pragma once

#include "client/gui/views/frame.hpp"

namespace rowduel::gui {

void draw_page(const Frame& frame, const presenter::Page& page);

}  // namespace rowduel::gui
