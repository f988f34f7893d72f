#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "client/core/catalogue.hpp"
#include "client/gui/draw/skin.hpp"
#include "client/gui/platform/speaker.hpp"
#include "client/gui/screen.hpp"
#include "client/profile/memory.hpp"
#include "client/profile/settings.hpp"

namespace rowduel::gui {

/// What every screen shares: the settings and what follows from them, and the stack of screens.
class Context {
 public:
  Context();

  const client::Settings& settings() const { return settings_; }
  /// Takes effect at once, and goes to the settings file.
  void change_settings(const std::function<void(client::Settings&)>& change);
  const client::Memory& memory() const { return memory_; }
  void change_memory(const std::function<void(client::Memory&)>& change);

  const std::optional<std::string>& key() const { return key_; }
  /// Passwords last until the game quits, and are never written down.
  std::optional<std::string> password_for(const proto::Address& server) const;
  void set_password(const proto::Address& server, const std::string& password) {
    passwords_[server.text()] = password;
  }

  template <class... Args>
  std::string say(std::string_view key, const Args&... args) const {
    return catalogue_(key, args...);
  }
  const client::Catalogue& catalogue() const { return catalogue_; }
  /// A key's or button's name as it is shown.
  std::string key_label(const std::string& name) const;

  const Skin& skin() const { return skin_; }
  Canvas& canvas() { return canvas_; }
  Speaker& speaker() { return speaker_; }

  /// Shows a line for a while, over any screen, and prints it.
  void notify(const std::string& text);
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  /// For news that comes with no event.
  void redraw() { wants_redraw_ = true; }
  bool take_redraw() { return std::exchange(wants_redraw_, false); }

  Screen* screen() const { return screens_.empty() ? nullptr : screens_.back().get(); }
  void open(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
  /// The screen lives on until `discard_closed`, since it is usually the caller.
  void close();
  void close_all_but(std::size_t count);
  /// Closes those that are over `screen`.
  void return_to(const Screen& screen);
  void update_screens_behind(Time now);
  void discard_closed() { closed_.clear(); }

 private:
  void apply_settings(bool reloads_skin);

  client::Settings settings_;
  client::Memory memory_;
  std::optional<std::string> key_;
  std::map<std::string, std::string> passwords_;
  bool wants_redraw_ = false;
  client::Catalogue catalogue_{client::Language::english};
  Skin skin_;
  Canvas canvas_;
  Speaker speaker_;
  std::vector<std::string> notices_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace rowduel::gui
