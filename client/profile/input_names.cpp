#include "client/profile/input_names.hpp"

#include "client/profile/pad_map.hpp"
#include "client/settings/keyboard_layout.hpp"

namespace rowduel::client {
namespace {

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

}  // namespace rowduel::client
