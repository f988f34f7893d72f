#include "client/terminal/app.hpp"

#include <algorithm>

#include "client/native/native_platform.hpp"
#include "client/presenter/presenter.hpp"
#include "client/terminal/display.hpp"
#include "client/terminal/view.hpp"
#include "common/rate_limit.hpp"

namespace rowduel::terminal {
namespace {

using client::Time;
using presenter::Input;
using namespace std::chrono_literals;

class TerminalPlatform final : public client::NativePlatform {
 public:
  explicit TerminalPlatform(std::optional<proto::Address> server) : server_(std::move(server)) {}

  Abilities abilities() const override {
    return {
        .reads_held_keys = false, .has_graphics = false, .has_sound = false, .has_window = false};
  }
  client::Language language(const std::string& setting) const override {
    const client::Language wanted = NativePlatform::language(setting);
    return can_show(name_of(wanted).own_name) ? wanted : client::Language::english;
  }
  std::optional<proto::Address> server_on_this_machine() const override { return server_; }
  /// The window's keys and handling would not work here.
  client::Settings load_settings() override {
    return {.language = NativePlatform::load_settings().language};
  }

 private:
  std::optional<proto::Address> server_;
};

class App {
 public:
  explicit App(presenter::Presenter& presenter)
      : presenter_(presenter), display_(presenter.context().catalogue()) {}

  void run() {
    while (!display_.should_quit()) {
      if (display_.should_suspend()) {
        look_away();
        display_.suspend();
        continue;
      }
      presenter_.update(client::steady_now());
      if (!presenter_.is_running()) return;
      if (std::ranges::count(presenter_.take_sounds(), presenter::Sound::call,
                             &presenter::SoundCue::sound) > 0)
        Display::ring_bell();
      draw();
      for (const Key pressed :
           display_.read_keys(std::clamp<Time>(presenter_.redraw_interval(), 16ms, 50ms))) {
        if (presenter_.is_running()) press(pressed, client::steady_now());
      }
    }
  }

 private:
  /// A solo or bot game pauses.
  void look_away() {
    presenter_.handle({.type = Input::Type::focus_lost, .at = client::steady_now()});
  }

  void draw() {
    const presenter::View view = presenter_.view();
    if (!view.page || view.page->topics.empty()) scroll_ = 0;
    Picture picture = display_.blank_picture();
    if (!draw_view(picture, view, scroll_, presenter_.context().catalogue()) && !view.card)
      look_away();
    display_.show(std::move(picture));
  }

  void press(Key pressed, Time now) {
    const presenter::View view = presenter_.view();
    if (view.match && pressed != key::escape && !game_keys_.take(now)) return;
    if (pressed == key::up || pressed == key::down) scroll_ += pressed == key::up ? -1 : 1;
    for (const Input& input : inputs_for(pressed, view, now)) presenter_.handle(input);
  }

  presenter::Presenter& presenter_;
  Display display_;
  int scroll_ = 0;
  /// A paste must not send more than the server allows.
  RateLimit<Time> game_keys_{200, 5ms};
};

}  // namespace

void run(const Launch& launch) {
  adopt_locale();
  const presenter::GamePlan& plan = launch.plan;
  TerminalPlatform platform(plan.address ? std::nullopt : std::optional(launch.server));
  presenter::Presenter presenter(platform, client::steady_now());
  if (launch.password) presenter.context().set_password(launch.server, *launch.password);
  App app(presenter);
  if (plan.mode != presenter::Mode::watch) {
    presenter.open_title(
        {.name = plan.name, .rules = plan.rules, .winner_stays = plan.winner_stays});
  }
  if (plan.address) presenter.start_game(plan);
  app.run();
}

}  // namespace rowduel::terminal
