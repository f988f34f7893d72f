#pragma once

#include <functional>
#include <map>
#include <memory>
#include <utility>

#include "client/presenter/platform.hpp"
#include "client/presenter/screen.hpp"
#include "client/presenter/sound.hpp"
#include "client/settings/keyboard_layout.hpp"

namespace rowduel::presenter {

class TournamentFollower;

/// What every screen shares: the settings and what follows from them, and the stack of screens.
class Context {
 public:
  Context(Platform& platform, Time now);
  ~Context();

  Platform& platform() const { return platform_; }
  Time now() const { return now_; }
  void set_now(Time now) { now_ = now; }

  const client::Settings& settings() const { return settings_; }
  /// Takes effect at once, and is saved.
  void change_settings(const std::function<void(client::Settings&)>& change);
  const client::Memory& memory() const { return memory_; }
  void change_memory(const std::function<void(client::Memory&)>& change);
  /// The remembered name, or else the login name, or else a plain one.
  std::string usual_name() const;
  /// A guest in a browser may not have given a name yet, and a game would claim one.
  bool may_start_game() const { return !platform_.home_server() || !memory_.name.empty(); }
  const Device& device() const { return device_; }
  /// Passwords last until the game quits, and only a browser keeps them longer.
  std::optional<std::string> password_for(const proto::Address& server) const;
  void set_password(const proto::Address& server, const std::string& password) {
    passwords_[server.text()] = password;
  }

  template <class... Args>
  std::string say(std::string_view key, const Args&... args) const {
    return catalogue_(key, args...);
  }
  const client::Catalogue& catalogue() const { return catalogue_; }

  /// The settings' bindings, with each key named by its position on this keyboard.
  const client::Bindings& bindings(client::Layout layout) const {
    return bindings_[static_cast<std::size_t>(layout)];
  }
  const client::KeyboardLayout& keyboard_layout() const { return keyboard_layout_; }
  void set_keyboard_layout(const client::KeyboardLayout& layout);
  /// A key's or button's name as it is shown.
  std::string key_label(const std::string& name) const;
  Hint hint(const std::string& key, std::string text) const {
    return {key, key_label(key), std::move(text)};
  }
  std::string hint_text(client::Control control) const;
  /// For one player's key, if the control has one.
  void add_hint(std::vector<Hint>& hints, client::Control control,
                client::Layout layout = client::Layout::single) const;

  /// The server that this game hosts for others, for as long as a screen keeps it.
  std::shared_ptr<LocalServer> hosted_server() const { return hosted_server_.lock(); }
  void note_hosting(const std::shared_ptr<LocalServer>& server) { hosted_server_ = server; }
  /// Anyone but the host is connected to that server, or has a match on it.
  bool has_guests() const;

  TournamentFollower& tournament() const { return *tournament_; }
  /// Of any screen, in front or not.
  std::optional<Playing> playing() const;

  /// Shows a line for a while, over any screen.
  void notify(const std::string& text);
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }
  /// Takes a line off the screen, since it is no longer true.
  void withdraw_notice(const std::string& text) {
    std::erase(notices_, text);
    withdrawn_notices_.push_back(text);
  }
  std::vector<std::string> take_withdrawn_notices() {
    return std::exchange(withdrawn_notices_, {});
  }
  void play(Sound sound, float loudness = 1, float pitch = 1) {
    sounds_.push_back({sound, loudness, pitch});
  }
  std::vector<SoundCue> take_sounds() { return std::exchange(sounds_, {}); }
  /// For news that comes with no input.
  void redraw() { wants_redraw_ = true; }
  bool take_redraw() { return std::exchange(wants_redraw_, false); }

  Screen* screen() const { return screens_.empty() ? nullptr : screens_.back().get(); }
  void open(std::unique_ptr<Screen> screen);
  /// The screen lives on until `discard_closed`, since it is usually the caller.
  void close();
  void close_all();
  /// Closes every screen, if there is no title screen.
  void return_to_title();
  /// Closes those that are over `screen`.
  void return_to(const Screen& screen);
  /// Returns false, and closes nothing, if no such screen is open.
  bool return_to_tournament();
  void update_screens_behind();
  void discard_closed() { closed_.clear(); }

 private:
  void apply_settings();

  Platform& platform_;
  Time now_;
  client::Settings settings_;
  client::KeyboardLayout keyboard_layout_;
  client::AllBindings bindings_;
  std::weak_ptr<LocalServer> hosted_server_;
  client::Memory memory_;
  Device device_;
  std::map<std::string, std::string> passwords_;
  bool wants_redraw_ = false;
  client::Language language_;
  client::Catalogue catalogue_{language_};
  std::vector<std::string> notices_;
  std::vector<std::string> withdrawn_notices_;
  std::vector<SoundCue> sounds_;
  std::unique_ptr<TournamentFollower> tournament_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace rowduel::presenter
