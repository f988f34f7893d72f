#include "client/gui/platform/window.hpp"

#include <SFML/System/Err.hpp>
#include <stdexcept>
#include <utility>

#include "client/gui/draw/tile_art.hpp"

// Last, since its macros clash with SFML's names.
#include <X11/Xlib.h>

namespace rowduel::gui {

void require_display() {
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr) {
    throw std::runtime_error(
        "cannot open a display, so there can be no window. Run it in a desktop session; without "
        "one, rowduel-server hosts and rowduel-cli has the bot and the room list");
  }
  int ignored = 0;
  const bool has_opengl = XQueryExtension(display, "GLX", &ignored, &ignored, &ignored) != 0;
  XCloseDisplay(display);
  if (!has_opengl) {
    throw std::runtime_error("this display has no OpenGL (GLX), which the window needs");
  }
  // The game reports in its own words what goes wrong.
  sf::err().rdbuf(nullptr);
}

Window::Window(bool fullscreen) : is_fullscreen_(fullscreen) {
  create();
}

void Window::create() {
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  // There is no way to ask for the DPI, but a desktop this tall is a dense one.
  const unsigned zoom = desktop.height >= 1800 ? 2 : 1;
  sf::VideoMode mode(1280 * zoom, 720 * zoom);
  if (desktop.width > 0) {
    mode = {std::min(mode.width, desktop.width), std::min(mode.height, desktop.height)};
  }
  const bool can_fill = is_fullscreen_ && !sf::VideoMode::getFullscreenModes().empty();
  window_.create(can_fill ? desktop : mode, "Rowduel",
                 can_fill ? sf::Style::Fullscreen : sf::Style::Default);
  title_.clear();
  const sf::Image icon = paint_icon();
  window_.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

std::vector<InputEvent> Window::poll(Time now) {
  std::vector<InputEvent> events;
  if (std::exchange(was_recreated_, false)) {
    // The releases of any held keys went with the old window.
    translator_ = {};
    events.push_back({.type = InputEvent::Type::focus_lost, .at = now});
  }
  for (sf::Event event{}; window_.pollEvent(event);) {
    for (InputEvent& input : translator_.translate(event, now)) events.push_back(std::move(input));
  }
  return events;
}

void Window::set_fullscreen(bool fullscreen) {
  if (std::exchange(is_fullscreen_, fullscreen) == fullscreen) return;
  create();
  was_recreated_ = true;
}

void Window::set_title(const std::string& title) {
  if (title == title_) return;
  title_ = title;
  window_.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
}

}  // namespace rowduel::gui
