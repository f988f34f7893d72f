#include "client/presenter/context/keys.hpp"

namespace rowduel::presenter {

std::string Keys::label(const std::string& name) const {
  if (std::string printed = layout_.label_of(name); !printed.empty()) return printed;
  if (std::string printed = platform_.button_label(name); !printed.empty()) return printed;
  if (name.starts_with("Button")) return say_("key.button", name.substr(6));
  if (name.starts_with("Axis")) return say_("key.axis", name.substr(4));
  if (name.starts_with("Code")) return say_("key.code", name.substr(4));
  return say_.has("key." + name) ? say_("key." + name) : name;
}

std::string Keys::hint_text(client::Control control) const {
  return say_(fmt::format("hint.{}", client::control_names[static_cast<std::size_t>(control)]));
}

std::string Keys::press_text(Action action) const {
  const std::string text = hint_text(client::control_for(action));
  return action == Action::far_left || action == Action::far_right ? say_("study.held", text)
                                                                   : text;
}

void Keys::add_hint(std::vector<Hint>& hints, client::Control control,
                    client::Layout layout) const {
  const std::vector<std::string>& keys = bindings(layout).of(control);
  if (!keys.empty()) hints.push_back(hint(keys.front(), hint_text(control)));
}

std::vector<Hint> Keys::board_hints(const Rules& rules, client::Layout layout) const {
  std::vector<Hint> hints;
  if (platform_.abilities().is_handheld) return hints;
  for (std::size_t i = 0; i < client::duel_control_count && settings_.show_keys; ++i) {
    const auto control = static_cast<client::Control>(i);
    if (control != client::Control::hold || rules.hold) add_hint(hints, control, layout);
  }
  return hints;
}

}  // namespace rowduel::presenter
