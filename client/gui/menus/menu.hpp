#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/gui/menus/text_field.hpp"

namespace rowduel::gui {

/// A button, a value to step through, or a text field.
struct Item {
  std::string label;
  /// For a text field, what it shows while it is empty.
  std::string value;
  std::string help;
  std::function<void()> activate;
  /// Called with -1 or 1.
  std::function<void(int)> adjust;
  TextField* field = nullptr;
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
  void draw(Canvas& canvas, Rect area, const Items& items);

  const Item& selected(const Items& items) const {
    return items[std::min(selected_, items.size() - 1)];
  }

 private:
  Rect row_at(std::size_t index) const;
  void point(const InputEvent& event, const Items& items);

  std::size_t selected_ = 0;
  std::size_t first_shown_ = 0;
  Rect area_;
};

}  // namespace rowduel::gui
