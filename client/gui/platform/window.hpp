#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <string>
#include <vector>

#include "client/gui/platform/event_translator.hpp"

namespace rowduel::gui {

/// Throws std::runtime_error, with advice, where SFML would abort. Call before any drawing.
void require_display();

class Window {
 public:
  explicit Window(bool fullscreen);

  std::vector<InputEvent> poll(Time now);
  void set_fullscreen(bool fullscreen);
  void set_title(const std::string& title);

  sf::RenderTarget& target() { return window_; }
  void show() { window_.display(); }

 private:
  void create();

  sf::RenderWindow window_;
  EventTranslator translator_;
  bool is_fullscreen_;
  bool was_recreated_ = false;
  std::string title_;
};

}  // namespace rowduel::gui
