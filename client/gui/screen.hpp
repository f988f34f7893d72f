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
  virtual void draw(Canvas& canvas, Time now) = 0;
  /// Other screens are drawn only after an event.
  virtual bool is_animated() const { return false; }
};

}  // namespace rowduel::gui
