#pragma once

#include <SFML/Window/Window.hpp>

#include "client/gui/platform/event_translator.hpp"
#include "client/gui/platform/keyboard.hpp"

namespace rowduel::gui {

/// Merges SFML's events with the keys, which are read separately, in the order that they happened.
class WindowEvents {
 public:
  explicit WindowEvents(const client::PadMaps& pad_maps) : translator_(pad_maps) {}

  /// Call whenever the window has been made anew.
  void attach(const sf::Window& window);
  std::vector<InputEvent> poll(sf::Window& window, Time now);
  const client::KeyboardLayout& layout() const { return keyboard_.layout(); }

 private:
  void read_sfml(sf::Window& window);
  /// Passes on the keys up to the press that SFML has just told of, so that its text follows it.
  void note_key_press();
  /// Returns whether there was a press to stop at.
  bool read_keys_to_a_press();
  void plug(unsigned pad);
  void point(InputEvent::Type type, int x, int y);

  Keyboard keyboard_;
  EventTranslator translator_;
  bool was_attached_ = false;
  /// Presses that were passed on in the last poll before SFML had told of them.
  int early_presses_ = 0;
};

}  // namespace rowduel::gui
