#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/controller.hpp"

namespace rowduel::client {

/// By `Control`; they are both the settings file's keys and the catalogue's.
inline constexpr std::array<std::string_view, control_count> control_names{
    "left", "right", "soft_drop", "hard_drop", "cw",   "ccw", "flip",
    "hold", "pause", "restart",   "undo",      "redo", "hint"};

/// Adds each of the words, which spaces separate.
void add_words(std::vector<std::string>& names, const char* words);

/// Which keys, or which buttons, do what.
struct Bindings {
  static constexpr std::size_t max_per_control = 4;

  std::array<std::vector<std::string>, control_count> names;

  const std::vector<std::string>& of(Control control) const {
    return names[static_cast<std::size_t>(control)];
  }
  std::vector<std::string>& of(Control control) { return names[static_cast<std::size_t>(control)]; }
  std::optional<Control> control_of(std::string_view name) const;
  /// Adds a name to a control, taking it from any other.
  void add(Control control, const std::string& name);
  void forget(const std::string& name);

  bool operator==(const Bindings&) const = default;
};

enum class Layout : std::uint8_t { single, left, right, gamepad };
inline constexpr std::array all_layouts{Layout::single, Layout::left, Layout::right,
                                        Layout::gamepad};

using AllBindings = std::array<Bindings, all_layouts.size()>;

Bindings default_bindings(Layout layout);

}  // namespace rowduel::client
