#pragma once

#include "client/gui/views/frame.hpp"

namespace rowduel::gui {

void draw_card(const Frame& frame, const presenter::Card& card);

}  // namespace rowduel::gui
