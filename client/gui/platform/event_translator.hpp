#pragma once

#include <SFML/Window/Event.hpp>
#include <set>
#include <vector>

#include "client/gui/input_event.hpp"

namespace rowduel::gui {

/// Turns SFML's events into the game's: names for keys, and presses for sticks.
class EventTranslator {
 public:
  std::vector<InputEvent> translate(const sf::Event& event, Time now);

 private:
  void set(std::optional<unsigned> pad, const std::string& name, bool is_down);
  void move_axis(const sf::Event::JoystickMoveEvent& move);

  /// Gamepads are global to the desktop, so only a focused window may listen to them.
  bool has_focus_ = true;
  std::set<std::pair<std::optional<unsigned>, std::string>> down_;
  std::vector<InputEvent> events_;
};

}  // namespace rowduel::gui
