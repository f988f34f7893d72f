#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "client/core/controller.hpp"
#include "client/settings/bindings.hpp"
#include "client/words/texts.hpp"
#include "common/setting_values.hpp"

namespace rowduel::client {

struct HandlingSetting {
  /// The name under which it is stored. Its text is `settings.NAME`.
  const char* name;
  int Handling::* value;
  int max;
};

/// In the order of the menu.
inline constexpr std::array<HandlingSetting, 5> handling_settings{
    {{"delay_ms", &Handling::delay, 1000},
     {"repeat_ms", &Handling::repeat, 500},
     {"cut_ms", &Handling::cut, 500},
     {"soft_drop_factor", &Handling::soft_drop_factor, 40},
     {"soft_drop_ms", &Handling::soft_drop, 500}}};

constexpr Handling unset_handling() {
  Handling unset;
  for (const HandlingSetting& setting : handling_settings) unset.*setting.value = -1;
  return unset;
}

/// A theme is a backdrop and its music.
enum class Theme : std::uint8_t { night, sea, forest, sunset };
inline constexpr ShortList<std::string_view> theme_names{"night", "sea", "forest", "sunset"};

struct Settings {
#define PLAYER_SETTING(type, name, usual, ...) type name = usual;
#include "client/settings/player_settings.def"

  Handling handling;
  /// These are for two players at one keyboard. A negative value stands for the one in `handling`.
  Handling left_handling = unset_handling();
  Handling right_handling = unset_handling();

  AllBindings layouts{default_bindings(Layout::single), default_bindings(Layout::left),
                      default_bindings(Layout::right), default_bindings(Layout::gamepad)};

  Bindings& bindings(Layout layout) { return layouts[static_cast<std::size_t>(layout)]; }
  const Bindings& bindings(Layout layout) const {
    return layouts[static_cast<std::size_t>(layout)];
  }
  /// A browser's storage may hold a name that is no theme's.
  Theme chosen_theme() const {
    const auto* found = std::find(theme_names.begin(), theme_names.end(), theme);
    return found == theme_names.end() ? Theme::night
                                      : static_cast<Theme>(found - theme_names.begin());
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

/// What player_settings.def says about one member of `Settings`.
struct PlayerSetting {
  /// A group is a part of the menus, and a table of settings.toml. That file has no `touch`.
  enum class Group : std::uint8_t { general, sound, display, touch };

  std::string_view name;
  Values values;
  Group group;
  /// A browser neither shows nor stores it.
  bool needs_window = false;

  /// Returns what a string may be, or nothing if it may be anything.
  std::vector<std::string> choices() const {
    if (name != "language") return {values.names.begin(), values.names.end()};
    std::vector<std::string> codes{"auto"};
    for (const Language& language : languages()) codes.push_back(language.code);
    return codes;
  }
};

/// Calls `visit(setting, member)` for each, with a pointer to the member of `Settings`.
void for_each_player_setting(const auto& visit) {
  using Group = PlayerSetting::Group;
#define PLAYER_SETTING(type, id, usual, its_values, its_group, ...)                            \
  visit(PlayerSetting{.name = #id, .values = (its_values), .group = (its_group), __VA_ARGS__}, \
        &Settings::id);
#include "client/settings/player_settings.def"
}

}  // namespace rowduel::client
