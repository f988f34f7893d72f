#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/presenter/context/context.hpp"
#include "client/presenter/tournament/tournament_follower.hpp"

namespace rowduel::presenter {

/// The whole client but its devices. The program around it passes on what the player does, calls
/// `update` often, and draws the `view`.
class Presenter {
 public:
  Presenter(Platform& platform, Time now);

  /// Opens a screen over the last.
  void open(const Route& route) { context_.screens.open(route); }
  void handle(const Input& input);
  void set_keyboard_layout(const client::KeyboardLayout& layout);
  void update(Time now);

  /// False once the last screen has closed. There is then no view.
  bool is_running() const { return context_.screens.front() != nullptr; }
  View view();
  /// Whether the view may have changed by anything but time, since this was last called.
  bool take_redraw() { return context_.screens.take_redraw(); }
  /// How often time alone changes the view; zero while it is animated.
  Time redraw_interval() const { return context_.screens.front()->redraw_interval(); }
  std::vector<SoundCue> take_sounds() { return context_.sounds.take(); }
  MusicCue music() const;

  Context& context() { return context_; }
  TournamentFollower& tournament() { return follower_; }

 private:
  void quit_or_ask();

  Context context_;
  TournamentFollower follower_{context_};
  std::vector<std::string> notices_;
  std::optional<Time> screen_opened_at_;
};

}  // namespace rowduel::presenter
