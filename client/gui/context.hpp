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

  Screen* screen() const { return screens_.empty() ? nullptr : screens_.back().get(); }
  void open(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
  /// The screen lives on until `discard_closed`, since it is usually the caller.
  void close();
  void close_all_but(std::size_t count);
  void discard_closed() { closed_.clear(); }

 private:
  void apply_settings(bool reloads_skin);

  client::Settings settings_;
  client::Memory memory_;
  client::Catalogue catalogue_{client::Language::english};
  Skin skin_;
  Canvas canvas_;
  Speaker speaker_;
  std::vector<std::string> notices_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace rowduel::gui
