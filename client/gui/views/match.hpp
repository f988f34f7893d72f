#pragma once

#include "client/gui/views/frame.hpp"

namespace rowduel::gui {

/// Both sides, the clock, and the attacks that fly between them.
void draw_match(const Frame& frame, const presenter::MatchView& match, bool is_under_card);

}  // namespace rowduel::gui
