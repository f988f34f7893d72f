#pragma once

#include <deque>

#include "client/presenter/context.hpp"
#include "client/presenter/game/game_plan.hpp"
#include "common/playback.hpp"

namespace rowduel::presenter {

/// The whole client but its devices. The program around it passes on what the player does, calls
/// `update` often, and draws the `view`.
class Presenter {
 public:
  Presenter(Platform& platform, Time now) : context_(platform, now) {}

  /// Each of these opens a screen over the last. `plan` holds what the command line chose.
  void open_title(const GamePlan& plan);
  void ask_for_name();
  void start_game(const GamePlan& plan);
  void open_replay(Playback playback);

  void handle(const Input& input);
  void update(Time now);
  /// False once the last screen has closed. There is then no view.
  bool is_running() const { return context_.screen() != nullptr; }
  View view();
  /// Whether the view may have changed by anything but time, since this was last called.
  bool take_redraw() { return context_.take_redraw(); }
  /// How often time alone changes the view; zero while it is animated.
  Time redraw_interval() const { return context_.screen()->redraw_interval(); }
  std::vector<SoundCue> take_sounds() { return context_.take_sounds(); }
  MusicCue music() const { return context_.screen()->music(); }

  Context& context() { return context_; }

 private:
  struct Notice {
    std::string text;
    Time until;
  };

  void quit_or_ask();
  void update_notices();

  Context context_;
  std::deque<Notice> notices_;
  std::optional<Time> screen_opened_at_;
};

}  // namespace rowduel::presenter
