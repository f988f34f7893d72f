#pragma once

#include <optional>
#include <string>

#include "client/gui/platform/speaker.hpp"
#include "client/gui/platform/window.hpp"
#include "client/gui/views/renderer.hpp"
#include "client/gui/window_platform.hpp"
#include "client/presenter/presenter.hpp"

namespace rowduel::gui {

/// The main loop, between the presenter and the devices. It returns when the last screen has
/// closed.
class App {
 public:
  App(WindowPlatform& platform, presenter::Presenter& presenter);

  void run();

 private:
  const client::Settings& settings() { return presenter_.context().settings(); }
  void pass_on_input(Time now);
  void follow_settings();
  void draw(Time now);

  WindowPlatform& platform_;
  presenter::Presenter& presenter_;
  Renderer renderer_;
  Window window_;
  Speaker speaker_;
  /// The skin and colour-blind settings that the renderer has.
  std::optional<std::pair<std::string, bool>> style_;
  /// A file that says what each frame shows, for tests. Usually null.
  const char* description_path_;
};

}  // namespace rowduel::gui
