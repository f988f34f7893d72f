#include "client/gui/app.hpp"

#include <csignal>
#include <thread>

#include "client/gui/draw/art.hpp"
#include "client/gui/menus/screens.hpp"
#include "common/system/machine.hpp"

namespace rowduel::gui {
namespace {

// SFML's events carry no time, so in a game they are fetched far more often than frames are drawn.
constexpr Time game_poll_interval = 2ms;
constexpr Time menu_poll_interval = 20ms;
constexpr Time notice_time = 10s;
constexpr std::size_t notices_shown = 3;

volatile std::sig_atomic_t is_interrupted = 0;

}  // namespace

void App::run() {
  for (const int signal : stop_signals()) std::signal(signal, [](int) { is_interrupted = 1; });
  Time drawn_at{};
  bool is_stale = true;
  while (is_interrupted == 0) {
    const Time now = client::steady_now();
    is_stale = handle_events(now) || is_stale;
    is_stale = update_notices(now) || is_stale;
    Screen* screen = context_.screen();
    if (screen == nullptr) return;
    context_.update_screens_behind(now);
    if (screen == context_.screen()) screen->update(now);
    is_stale = context_.take_redraw() || is_stale;
    if (screen != context_.screen()) {
      is_stale = true;
      continue;
    }
    context_.discard_closed();
    window_.set_fullscreen(context_.settings().fullscreen);

    const Time frame = Time(1s) / context_.settings().frame_rate;
    const Time interval = screen->redraw_interval();
    const Time due_at = drawn_at + (is_stale ? frame : std::max(frame, interval));
    if (now >= due_at) {
      draw(*screen, now);
      drawn_at = now - due_at < frame ? due_at : now;
      is_stale = false;
    } else {
      std::this_thread::sleep_for(
          std::min(due_at - now, interval == 0s ? game_poll_interval : menu_poll_interval));
    }
  }
}

bool App::handle_events(Time now) {
  std::vector<InputEvent> events = window_.poll(now);
  context_.set_keyboard_layout(window_.keyboard_layout());
  for (InputEvent& event : events) {
    if (event.pad && event.type == InputEvent::Type::press) context_.note_pad(event.pad_model);
    event.position = context_.canvas().to_units(event.position);
    if (event.type == InputEvent::Type::closed) {
      quit_or_ask();
    } else if (event.type == InputEvent::Type::release && event.name == "F11") {
      // On release, since a new window would take the held key for another press.
      context_.change_settings([](auto& s) { s.fullscreen = !s.fullscreen; });
    } else if (context_.screen() != nullptr) {
      context_.screen()->handle(event);
    }
  }
  return !events.empty();
}

void App::quit_or_ask() {
  const std::shared_ptr<server::EmbeddedServer> server = context_.hosted_server();
  const auto quit = [this] { context_.close_all_but(0); };
  const bool has_asked = context_.screen() == nullptr || context_.screen()->is_question();
  if (!server || has_asked || !has_guests(*server)) return quit();
  context_.open(stop_hosting_screen(context_, server, quit));
}

bool App::update_notices(Time now) {
  const std::vector<std::string> fresh = context_.take_notices();
  for (const std::string& text : fresh) {
    if (std::ranges::count(notices_, text, &Notice::text) > 0) continue;
    notices_.push_back({text, now + notice_time * (1 + std::ssize(notices_) / int{notices_shown})});
  }
  return std::erase_if(notices_, [&](const Notice& n) { return now >= n.until; }) + fresh.size() >
         0;
}

void App::draw(Screen& screen, Time now) {
  Canvas& canvas = context_.canvas();
  canvas.begin(window_.target());
  draw_backdrop(canvas, context_.skin());
  screen.draw(canvas, now);

  const TextStyle style{.size = 17, .max_width = 940};
  float top = 12;
  for (std::size_t i = 0; i < std::min(notices_.size(), notices_shown); ++i) {
    const float height =
        canvas.wrap(notices_[i].text, style).size() * Canvas::line_height(style) + 16;
    const Rect box{canvas.bounds().centre().x - 490, top, 980, height};
    canvas.rounded(box, 10, theme::night);
    canvas.outline(box, 10, 2, theme::gold);
    canvas.paragraph(notices_[i].text, {box.x + 20, box.y + 8}, style);
    top += height + 6;
  }
  canvas.finish();
  window_.show();
  const std::string title = screen.title();
  window_.set_title(title.empty() ? "Rowduel" : "Rowduel - " + title);
}

}  // namespace rowduel::gui
