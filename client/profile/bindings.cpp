#include "client/profile/bindings.hpp"

#include <algorithm>
#include <sstream>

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
    add_words(list, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z");
    add_numbered(list, "", 0, 9);
    add_words(list,
              "Esc LeftCtrl LeftShift LeftAlt LeftSystem RightCtrl RightShift RightAlt RightSystem "
              "Menu LeftBracket RightBracket Semicolon Comma Period Quote Slash Backslash Grave "
              "Equal Hyphen Space Enter Backspace Tab PageUp PageDown End Home Insert Delete "
              "NumpadPlus NumpadMinus NumpadTimes NumpadDivide Left Right Up Down");
    add_numbered(list, "Numpad", 0, 9);
    add_numbered(list, "F", 1, 15);
    add_words(list, "Pause");
    return list;
  }();
  return names;
}

std::span<const std::string> button_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> list;
    add_numbered(list, "Button", 0, 31);
    add_words(list, "PadLeft PadRight PadUp PadDown StickLeft StickRight StickUp StickDown");
    add_words(list, "LeftTrigger RightTrigger");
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
      {"Left", "Right", "Down", "Space", "Up X", "Z", "V", "C", "P"},
      {"A", "D", "S", "Space", "W", "Q", "", "E", "P"},
      {"Left", "Right", "Down", "Slash", "Up", "Comma", "", "Period", "P"},
      {"PadLeft StickLeft", "PadRight StickRight", "PadDown StickDown", "PadUp", "Button0",
       "Button1", "Button3", "Button4 Button5", "Button7 Button9"},
  }};
  Bindings bindings;
  for (std::size_t control = 0; control < control_count; ++control) {
    add_words(bindings.names[control], table[static_cast<std::size_t>(layout)][control]);
  }
  return bindings;
}

}  // namespace rowduel::client
