#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/core/time.hpp"
#include "client/gui/draw/geometry.hpp"
#include "client/profile/bindings.hpp"
#include "client/profile/pad_map.hpp"

namespace rowduel::gui {

using client::Time;
using namespace std::chrono_literals;

/// What a key or button means in a menu.
enum class Nav : std::uint8_t { none, up, down, left, right, accept, back };

/// An event in the game's own terms, so that little depends on SFML's.
struct InputEvent {
  enum class Type : std::uint8_t {
    press,
    release,
    text,
    pointer_move,
    click,
    wheel,
    focus_lost,
    pad_unplugged,
    exposed,
    closed
  };

  Type type = Type::exposed;
  Time at{};

  /// Of the key or button, by position: "KeyZ", "Space", "PadSouth".
  std::string name;
  /// The same as the device names it, which for a gamepad is "Button0" or "AxisX-".
  std::string input;
  std::optional<unsigned> pad;
  client::PadModel pad_model;
  /// The system's key repeat, which serves menus and never the game.
  bool is_repeat = false;
  Nav nav = Nav::none;

  /// Typed or pasted.
  std::string text;
  Vec position;
  /// Positive is away from the user.
  float wheel = 0;

  bool is_press_of(std::string_view key) const { return type == Type::press && name == key; }
  /// A button that the player bound by its number comes before a default for its place.
  std::optional<client::Control> control_in(const client::Bindings& bindings) const {
    const std::optional<client::Control> by_number = bindings.control_of(input);
    return by_number ? by_number : bindings.control_of(name);
  }
};

}  // namespace rowduel::gui
