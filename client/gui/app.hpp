#pragma once

#include <deque>
#include <string>

#include "client/gui/context.hpp"
#include "client/gui/platform/window.hpp"

namespace rowduel::gui {

/// The main loop. It returns when the last screen has closed.
class App {
 public:
  explicit App(Context& context)
      : context_(context), window_(context.settings().fullscreen, context.pad_maps()) {}

  void run();

 private:
  struct Notice {
    std::string text;
    Time until;
  };

  /// Each returns whether there is anything new to draw.
  bool handle_events(Time now);
  bool update_notices(Time now);
  void quit_or_ask();
  void draw(Screen& screen, Time now);

  Context& context_;
  Window window_;
  std::deque<Notice> notices_;
};

}  // namespace rowduel::gui
