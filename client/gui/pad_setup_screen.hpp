#pragma once

#include "client/gui/window_platform.hpp"
#include "client/presenter/context.hpp"

namespace rowduel::gui {

/// Asks for each button of a gamepad in turn, and stores which is which.
std::unique_ptr<presenter::Screen> pad_setup_screen(presenter::Context& context,
                                                    WindowPlatform& platform);

}  // namespace rowduel::gui
