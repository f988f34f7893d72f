#include "client/gui/app.hpp"

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "common/system/process.hpp"

namespace rowduel::gui {
namespace {

// SFML's events carry no time, so in a game they are fetched far more often than frames are drawn.
constexpr Time game_poll_interval = 2ms;
constexpr Time menu_poll_interval = 20ms;

volatile std::sig_atomic_t is_interrupted = 0;

/// A reader never sees half a file. It is not synced, so that no frame waits for the disk.
void replace_file(const std::string& path, const std::string& text) {
  std::ofstream(path + ".new", std::ios::binary) << text;
  std::filesystem::rename(path + ".new", path);
}

bool is_typing_in(const presenter::MenuView& menu) {
  return menu.selected < menu.rows.size() &&
         menu.rows[menu.selected].kind == presenter::Row::Kind::text_field;
}

}  // namespace

App::App(WindowPlatform& platform, presenter::Presenter& presenter)
    : platform_(platform),
      presenter_(presenter),
      window_(settings().fullscreen, platform.pad_maps(), renderer_.targets()),
      description_path_(std::getenv("ROWDUEL_DESCRIBE")) {
  if (description_path_ != nullptr) renderer_.canvas().start_describing();
}

void App::run() {
  for (const int signal : stop_signals()) std::signal(signal, [](int) { is_interrupted = 1; });
  Time drawn_at{};
  int frames_owed = 1;
  while (is_interrupted == 0) {
    const Time now = client::steady_now();
    pass_on_input(now);
    presenter_.update(now);
    if (!presenter_.is_running()) return;
    follow_settings();
    for (const presenter::SoundCue& cue : presenter_.take_sounds()) speaker_.play(cue);
    speaker_.set_music(presenter_.music());

    // Two frames are drawn, since a driver may draw the first after a resize at the old size.
    if (presenter_.take_redraw()) frames_owed = 2;
    const Time frame = Time(1s) / settings().frame_rate;
    const Time interval = presenter_.redraw_interval();
    const Time due_at = drawn_at + (frames_owed > 0 ? frame : std::max(frame, interval));
    if (now >= due_at) {
      draw(now);
      drawn_at = now - due_at < frame ? due_at : now;
      frames_owed = std::max(0, frames_owed - 1);
    } else {
      std::this_thread::sleep_for(
          std::min(due_at - now, interval == 0s ? game_poll_interval : menu_poll_interval));
    }
  }
}

void App::pass_on_input(Time now) {
  const std::vector<Input> inputs = window_.poll(now);
  presenter_.set_keyboard_layout(window_.keyboard_layout());
  platform_.note_pad(window_.last_pad());
  for (const Input& input : inputs) {
    if (input.type == Input::Type::release && input.name == "F11") {
      // This happens on release, since a new window would take the held key for another press.
      presenter_.context().settings.change([](auto& s) { s.fullscreen = !s.fullscreen; });
    } else {
      presenter_.handle(input);
    }
  }
}

void App::follow_settings() {
  window_.set_fullscreen(settings().fullscreen);
  speaker_.set_gains(settings().sound_gain(), settings().music_gain());
  const std::pair style(settings().skin, settings().colour_blind);
  if (std::exchange(style_, style) == style) return;

  presenter::Context& context = presenter_.context();
  Skin skin;
  if (!settings().skin.empty())
    skin = Skin::load(WindowPlatform::skin_folder(settings().skin), context.say);
  for (const std::string& problem : skin.problems) context.notices.add(problem);
  renderer_.set_style(std::move(skin), settings().colour_blind);
}

void App::draw(Time now) {
  const presenter::View view = presenter_.view();
  renderer_.draw(window_.target(), view, now, settings());
  window_.show();
  window_.expect_text((view.page && is_typing_in(view.page->menu)) ||
                      (view.card && is_typing_in(view.card->menu)));
  if (const auto& description = renderer_.canvas().description())
    replace_file(description_path_, *description);
  window_.set_title(view.title.empty() ? "Rowduel" : "Rowduel - " + view.title);
}

}  // namespace rowduel::gui
