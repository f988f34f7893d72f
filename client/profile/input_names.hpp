#pragma once

#include <span>
#include <string>

namespace rowduel::client {

/// What the settings file may call a key: by its label ("Z"), by its position ("KeyZ"), by its job
/// ("Space"), or else by its X11 keycode ("Code94").
std::span<const std::string> key_names();
/// The same for a gamepad: by place ("PadSouth"), or as its driver counts ("Button0", "AxisU+").
std::span<const std::string> button_names();

}  // namespace rowduel::client
