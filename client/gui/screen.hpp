#pragma once

#include <string>

#include "client/gui/draw/canvas.hpp"
#include "client/gui/input_event.hpp"

namespace rowduel::gui {

class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// For the window's title bar.
  virtual std::string title() const = 0;
  virtual void handle(const InputEvent& event) = 0;
  virtual void update(Time /*now*/) {}
  /// In place of `update`, while another screen is over this one.
  virtual void update_behind(Time /*now*/) {}
  virtual void draw(Canvas& canvas, Time now) = 0;
  /// It waits for the player to confirm something, and stays in front of a game that goes on.
  virtual bool is_question() const { return false; }
  /// The longest time between frames when there are no events; zero to animate. Even a still
  /// screen is redrawn, as SFML does not say when a covered window is shown again.
  virtual Time redraw_interval() const { return 2s; }
};

}  // namespace rowduel::gui
