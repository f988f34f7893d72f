#include "client/settings/bindings.hpp"

#include <algorithm>

namespace rowduel::client {

void add_words(std::vector<std::string>& names, const char* words) {
  // Not with a stream, which would make the game in a browser much larger.
  for (std::string_view rest = words; !rest.empty();) {
    const std::string& word = names.emplace_back(rest.substr(0, rest.find(' ')));
    rest.remove_prefix(std::min(rest.size(), word.size() + 1));
  }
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
      {"Left", "Right", "Down", "Space", "Up KeyX", "KeyZ", "KeyV", "KeyC", "KeyP", "KeyR", "KeyU",
       "KeyY", "KeyH"},
      {"KeyA", "KeyD", "KeyS", "Space", "KeyW", "KeyQ", "", "KeyE", "KeyP", "", "", "", ""},
      {"Left", "Right", "Down", "KeySlash", "Up", "KeyComma", "", "KeyPeriod", "KeyP", "", "", "",
       ""},
      {"PadLeft StickLeft", "PadRight StickRight", "PadDown StickDown", "PadUp", "PadSouth",
       "PadEast", "PadNorth", "LeftShoulder RightShoulder", "Start", "", "LeftTrigger",
       "RightTrigger", "PadWest"},
  }};
  Bindings bindings;
  for (std::size_t control = 0; control < control_count; ++control) {
    add_words(bindings.names[control], table[static_cast<std::size_t>(layout)][control]);
  }
  return bindings;
}

}  // namespace rowduel::client
