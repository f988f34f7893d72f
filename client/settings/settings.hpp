#pragma once

#include <array>
#include <string>

#include "client/core/controller.hpp"
#include "client/settings/bindings.hpp"

namespace rowduel::client {

struct Limits {
  int min;
  int max;
};

constexpr Limits delay_limits{0, 1000};
constexpr Limits repeat_limits{0, 500};
constexpr Limits frame_rate_limits{30, 360};
constexpr Limits volume_limits{0, 100};

struct Settings {
  /// "auto", "en" or "zh-CN".
  std::string language = "auto";
  Handling handling;

  bool fullscreen = false;
  int frame_rate = 60;
  bool colour_blind = false;
  bool reduced_motion = false;
  bool show_keys = true;
  /// A folder under skins/ beside the settings file, or an absolute path. Empty is the game's own.
  std::string skin;

  int volume = 60;
  bool mute = false;
  /// For a touch screen, and so not in the window's settings file.
  bool swipes = false;
  bool left_handed = false;

  AllBindings layouts{default_bindings(Layout::single), default_bindings(Layout::left),
                      default_bindings(Layout::right), default_bindings(Layout::gamepad)};

  Bindings& bindings(Layout layout) { return layouts[static_cast<std::size_t>(layout)]; }
  const Bindings& bindings(Layout layout) const {
    return layouts[static_cast<std::size_t>(layout)];
  }
  bool operator==(const Settings&) const = default;
};

}  // namespace rowduel::client
