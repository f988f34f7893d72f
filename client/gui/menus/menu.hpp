#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/gui/menus/text_field.hpp"

namespace rowduel::gui {

/// A button, a value to step through, or a text field.
struct Item {
  std::string label;
  /// Beside a button's label; for a text field, what it shows while it is empty.
  std::string value;
  std::string help;
  std::function<void()> activate;
  /// Called with -1 or 1.
  std::function<void(int)> adjust;
  TextField* field = nullptr;
  /// Tells it from the others when a list changes, if its label does not.
  std::string id;
};

using Items = std::vector<Item>;

Item button(std::string label, std::function<void()> activate, std::string help = {});

/// A column of items for the keyboard, the mouse and the gamepad. The screen makes its items afresh
/// for each call, so they never go stale; the menu keeps only the place.
class Menu {
 public:
  static constexpr float row_height = 42;

  void handle(const InputEvent& event, const Items& items);
  /// Scrolls if `area` is too short.
  void draw(Canvas& canvas, Rect area, const Items& items, bool has_focus = true);

  const Item& selected(const Items& items) const {
    return items[std::min(selected_, items.size() - 1)];
  }

 private:
  Rect row_at(std::size_t index) const;
  void point(const InputEvent& event, const Items& items);

  void act_on(const InputEvent& event, const Items& items);
  void follow_selection(const Items& items);

  std::size_t selected_ = 0;
  /// Once the player has used the menu, the selection stays on its item as others come and go.
  std::string selected_id_;
  std::size_t first_shown_ = 0;
  Rect area_;
};

}  // namespace rowduel::gui
