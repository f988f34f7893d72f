#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/presenter/context.hpp"
#include "client/presenter/forms/text_field.hpp"

namespace rowduel::presenter {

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
  Row::Size size = Row::Size::row;
  Icon icon = Icon::none;
  std::optional<Place> slider;
};

using Items = std::vector<Item>;

Item button(std::string label, std::function<void()> activate, std::string help = {});
/// A choice with a picture, whose label and line are the catalogue's `key` and `key`.help.
Item tile(const Context& context, const std::string& key, Icon icon,
          std::function<void()> activate);
Item tile(Item item, Icon icon);
/// A tile that lies across the page.
Item wide(Item item, Icon icon);
Item small(Item item);

/// The next of `stops` in the direction of `step`. A settings file may hold a value between two.
int step_through(const std::vector<int>& stops, int value, int step);

/// Items for the keyboard, the pointer and the gamepad. The screen makes its items
/// afresh for each call, so they never go stale; the menu keeps only the selection.
class Menu {
 public:
  /// A gamepad that chooses a text field gets a keyboard on the screen.
  void handle(Context& context, const Input& event, const Items& items);
  MenuView view(const Items& items) const;

 private:
  std::size_t selected_in(const Items& items) const;
  void act_on(Context& context, const Input& event, const Items& items);
  void point(const Input& event, const Items& items);

  std::size_t selected_ = 0;
  /// Once the player has used the menu, the selection stays on its item as others come and go.
  std::string selected_id_;
};

}  // namespace rowduel::presenter
