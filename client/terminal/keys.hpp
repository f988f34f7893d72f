#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "client/core/controller.hpp"

namespace rowduel::terminal {

/// A character, or one of the keys below.
using Key = char32_t;

namespace key {
constexpr Key enter = U'\n';
constexpr Key escape = 0x1B;
constexpr Key backspace = 0x7F;
/// Ctrl+U.
constexpr Key erase_line = 0x15;
// Past the end of Unicode.
constexpr Key up = 0x110000;
constexpr Key down = up + 1;
constexpr Key right = up + 2;
constexpr Key left = up + 3;
}  // namespace key

/// The Latin capital of that key, so that neither Caps Lock nor a Cyrillic or Greek layout changes
/// what it does. A terminal tells of characters, not of positions.
constexpr Key latin_capital(Key pressed) {
  constexpr std::u32string_view latin = U"QPZXCV";
  for (const std::u32string_view others : {U"йзячсм", U"ЙЗЯЧСМ", U"qπζχψω", U"QΠΖΧΨΩ"}) {
    const std::size_t place = others.find(pressed);
    if (place != std::u32string_view::npos) return latin[place];
  }
  return pressed >= U'a' && pressed <= U'z' ? pressed - U'a' + U'A' : pressed;
}

struct Binding {
  client::Control control;
  /// Follows "control." and "hint." in the catalogues.
  std::string_view name;
  Key first;
  std::optional<Key> second;
};

inline constexpr std::array<Binding, client::control_count> bindings{{
    {client::Control::left, "left", key::left},
    {client::Control::right, "right", key::right},
    {client::Control::soft_drop, "soft_drop", key::down},
    {client::Control::hard_drop, "hard_drop", U' '},
    {client::Control::cw, "cw", key::up, U'X'},
    {client::Control::ccw, "ccw", U'Z'},
    {client::Control::flip, "flip", U'V'},
    {client::Control::hold, "hold", U'C'},
    {client::Control::pause, "pause", U'P'},
}};

constexpr Key pause_key = bindings.back().first;
constexpr Key queue_key = U'Q';

constexpr std::optional<client::Control> control_of(Key pressed) {
  for (const Binding& binding : bindings) {
    if (binding.first == pressed || binding.second == pressed) return binding.control;
  }
  return std::nullopt;
}

}  // namespace rowduel::terminal
