#pragma once

#include "client/gui/views/frame.hpp"

namespace rowduel::gui {

/// The title, or another page of large choices.
void draw_choices(const Frame& frame, const presenter::Page& page);

}  // namespace rowduel::gui
