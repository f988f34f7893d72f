#include "client/profile/bindings.hpp"

#include <algorithm>
#include <sstream>

#include "client/profile/keyboard_layout.hpp"
#include "client/profile/pad_map.hpp"

namespace rowduel::client {
namespace {

void add_words(std::vector<std::string>& names, const char* words) {
  std::istringstream stream(words);
  for (std::string word; stream >> word;) names.push_back(word);
}

void add_numbered(std::vector<std::string>& names, const std::string& stem, int first, int last) {
  for (int number = first; number <= last; ++number) names.push_back(stem + std::to_string(number));
}

}  // namespace

std::span<const std::string> key_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> list;
    for (const TypingKey& key : typing_keys()) {
      list.insert(list.end(), {key.name, position_name(key.name)});
    }
    add_words(
        list,
        "Esc LeftCtrl LeftShift LeftAlt LeftSystem RightCtrl RightShift RightAlt RightSystem "
        "Menu Space Enter Backspace Tab PageUp PageDown End Home Insert Delete NumpadPlus "
        "NumpadMinus NumpadTimes NumpadDivide NumpadPeriod Left Right Up Down Pause CapsLock");
    add_numbered(list, "Numpad", 0, 9);
    add_numbered(list, "F", 1, 15);
    add_numbered(list, "Code", 8, 255);
    return list;
  }();
  return names;
}

std::span<const std::string> button_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> list(pad_buttons.begin(), pad_buttons.end());
    add_words(list, "StickLeft StickRight StickUp StickDown LeftTrigger RightTrigger");
    add_numbered(list, "Button", 0, 31);
    for (const std::string_view axis : pad_axes) {
      list.insert(list.end(), {axis_end(axis, false), axis_end(axis, true)});
    }
    return list;
  }();
  return names;
}

std::optional<Control> Bindings::control_of(std::string_view name) const {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (std::ranges::count(names[index], name) > 0) return static_cast<Control>(index);
  }
  return std::nullopt;
}

void Bindings::add(Control control, const std::string& name) {
  forget(name);
  if (of(control).size() == max_per_control) of(control).pop_back();
  of(control).push_back(name);
}

void Bindings::forget(const std::string& name) {
  for (std::vector<std::string>& bound : names) std::erase(bound, name);
}

Bindings default_bindings(Layout layout) {
  constexpr std::array<std::array<const char*, control_count>, all_layouts.size()> table{{
      {"Left", "Right", "Down", "Space", "Up KeyX", "KeyZ", "KeyV", "KeyC", "KeyP"},
      {"KeyA", "KeyD", "KeyS", "Space", "KeyW", "KeyQ", "", "KeyE", "KeyP"},
      {"Left", "Right", "Down", "KeySlash", "Up", "KeyComma", "", "KeyPeriod", "KeyP"},
      {"PadLeft StickLeft", "PadRight StickRight", "PadDown StickDown", "PadUp", "PadSouth",
       "PadEast", "PadNorth", "LeftShoulder RightShoulder", "Start"},
  }};
  Bindings bindings;
  for (std::size_t control = 0; control < control_count; ++control) {
    add_words(bindings.names[control], table[static_cast<std::size_t>(layout)][control]);
  }
  return bindings;
}

}  // namespace rowduel::client
