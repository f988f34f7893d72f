#pragma once

#include <string>
#include <vector>

#include "client/presenter/context/platform.hpp"
#include "client/presenter/view/view.hpp"
#include "client/settings/keyboard_layout.hpp"

namespace rowduel::presenter {

/// Which keys and buttons do what, and what they are called on this keyboard.
class Keys {
 public:
  Keys(const Platform& platform, const client::Settings& settings, const client::Catalogue& say)
      : platform_(platform), settings_(settings), say_(say) {
    follow_settings();
  }

  void follow_settings() { bindings_ = layout_.resolve(settings_.layouts); }
  /// The settings' bindings, with each key named by its position on this keyboard.
  const client::Bindings& bindings(client::Layout layout) const {
    return bindings_[static_cast<std::size_t>(layout)];
  }
  const client::KeyboardLayout& layout() const { return layout_; }
  void set_layout(const client::KeyboardLayout& layout) {
    layout_ = layout;
    follow_settings();
  }

  /// A key's or button's name as it is shown.
  std::string label(const std::string& name) const;
  Hint hint(const std::string& key, std::string text) const {
    return {key, label(key), std::move(text)};
  }
  std::string hint_text(client::Control control) const;
  /// Names the press that makes this action, such as "Left, held".
  std::string press_text(Action action) const;
  /// Adds nothing if the control has no key.
  void add_hint(std::vector<Hint>& hints, client::Control control,
                client::Layout layout = client::Layout::single) const;
  /// The hints beside a player's board, unless they have turned those off.
  std::vector<Hint> board_hints(const Rules& rules, client::Layout layout) const;
  /// A terminal's key repeat and a swipe both come as many presses, so those cannot be counted.
  bool can_count_presses() const {
    return platform_.abilities().reads_held_keys && !settings_.swipes;
  }

 private:
  const Platform& platform_;
  const client::Settings& settings_;
  const client::Catalogue& say_;
  client::KeyboardLayout layout_;
  client::AllBindings bindings_;
};

}  // namespace rowduel::presenter
