#pragma once

#include "client/gui/views/frame.hpp"

namespace rowduel::gui {

/// Each goes along the foot of the screen.
void draw_status(const Frame& frame, const presenter::Status& status);
void draw_replay_bar(const Frame& frame, const presenter::ReplayBar& replay);

}  // namespace rowduel::gui
