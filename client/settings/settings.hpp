#pragma once

#include <array>
#include <string>

#include "client/core/controller.hpp"
#include "client/settings/bindings.hpp"
#include "client/words/language.hpp"

namespace rowduel::client {

struct Limits {
  int min;
  int max;
};

constexpr Limits delay_limits{0, 1000};
constexpr Limits repeat_limits{0, 500};
constexpr Limits soft_drop_factor_limits{0, 40};
constexpr Limits frame_rate_limits{30, 360};
constexpr Limits volume_limits{0, 100};

struct HandlingSetting {
  /// As it is stored.
  const char* key;
  int Handling::* value;
  Limits limits;
};

inline constexpr std::array<HandlingSetting, 5> handling_settings{
    {{"delay_ms", &Handling::delay, delay_limits},
     {"repeat_ms", &Handling::repeat, repeat_limits},
     {"soft_drop_ms", &Handling::soft_drop, repeat_limits},
     {"cut_ms", &Handling::cut, repeat_limits},
     {"soft_drop_factor", &Handling::soft_drop_factor, soft_drop_factor_limits}}};

/// The values of `Settings::language`: "auto", and then each language's code.
inline std::vector<std::string> language_choices() {
  std::vector<std::string> choices{"auto"};
  for (const LanguageName& language : languages) choices.emplace_back(language.code);
  return choices;
}

struct Settings {
  std::string language = "auto";
  Handling handling;
  /// Of the two players at one keyboard. A negative value stands for the one in `handling`.
  Handling left_handling{-1, -1, -1, -1, -1};
  Handling right_handling{-1, -1, -1, -1, -1};

  bool fullscreen = false;
  int frame_rate = 60;
  bool colour_blind = false;
  bool reduced_motion = false;
  bool show_keys = true;
  /// A folder under skins/ beside the settings file, or an absolute path. Empty is the game's own.
  std::string skin;

  int volume = 60;
  /// A share of `volume`.
  int music = 70;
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
  /// From 0 to 1. Squared, because hearing is not linear.
  float sound_gain() const { return mute ? 0 : static_cast<float>(volume * volume) / 10000; }
  float music_gain() const { return sound_gain() * static_cast<float>(music * music) / 10000; }
  Handling& own_handling(Layout layout) {
    if (layout == Layout::left) return left_handling;
    return layout == Layout::right ? right_handling : handling;
  }
  Handling handling_of(Layout layout) const {
    if (layout != Layout::left && layout != Layout::right) return handling;
    Handling own = layout == Layout::left ? left_handling : right_handling;
    for (const HandlingSetting& setting : handling_settings) {
      if (own.*setting.value < 0) own.*setting.value = handling.*setting.value;
    }
    return own;
  }
  bool operator==(const Settings&) const = default;
};

}  // namespace rowduel::client
