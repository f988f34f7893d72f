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
#include "client/profile/keyboard_layout.hpp"
#include "client/profile/memory.hpp"
#include "client/profile/settings.hpp"
#include "server/embedded.hpp"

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
  /// The settings' bindings, with each key named by its position on this keyboard.
  const client::Bindings& bindings(client::Layout layout) const {
    return bindings_[static_cast<std::size_t>(layout)];
  }
  const client::KeyboardLayout& keyboard_layout() const { return keyboard_layout_; }
  void set_keyboard_layout(const client::KeyboardLayout& layout);
  const client::PadMaps& pad_maps() const { return pad_maps_; }
  void set_up_pad(const client::PadModel& model, const client::PadMaps::Places& places);
  /// Hints show the buttons of the pad that was last used.
  void note_pad(const client::PadModel& model) { pad_ = pad_maps_.of(model); }
  /// A key's or button's name as it is shown.
  std::string key_label(const std::string& name) const;

  /// The server that this game hosts for others, for as long as a screen keeps it.
  std::shared_ptr<server::EmbeddedServer> hosted_server() const { return hosted_server_.lock(); }
  void note_hosting(const std::shared_ptr<server::EmbeddedServer>& server) {
    hosted_server_ = server;
  }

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
  client::KeyboardLayout keyboard_layout_;
  client::AllBindings bindings_;
  client::PadMaps pad_maps_;
  client::PadMap pad_ = pad_maps_.of({});
  std::weak_ptr<server::EmbeddedServer> hosted_server_;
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
