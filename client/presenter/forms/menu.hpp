#pragma once

#include <string>
#include <vector>

#include "client/presenter/context/context.hpp"
#include "client/presenter/forms/text_field.hpp"

namespace rowduel::presenter {

/// A button, a value to step through, or a text field.
struct Item {
  std::string label;
  /// This stands beside a button's label, or in a text field while that is empty.
  std::string value;
  std::string help;
  std::function<void()> activate;
  /// This is called with -1 or 1.
  std::function<void(int)> adjust;
  TextField* field = nullptr;
  /// The id keeps the item selected when its list changes. If it is empty, the label is used.
  std::string id;
  Row::Size size = Row::Size::row;
  Icon icon;
  std::optional<Place> slider;
};

using Items = std::vector<Item>;

Item button(std::string label, std::function<void()> activate, std::string help = {});
Item value_row(std::string label, std::string value, std::function<void(int)> adjust,
               std::string help = {});
/// Its label and help are the catalogue's `id` and `id`.help.
Item value_row(const Context& context, const std::string& id, std::string value,
               std::function<void(int)> adjust);
/// A choice with a picture, whose label and line are the catalogue's `id` and `id`.help.
Item tile(const Context& context, const std::string& id, Icon icon, std::function<void()> activate);
Item tile(Item item, Icon icon);
/// A tile that lies across the page.
Item wide(Item item, Icon icon);
Item small(Item item);
/// These two are offered by several screens.
Item console_button(Context& context);
Item player_button(Context& context, const Login& login);

/// Returns the choice `step` places after `value`, wrapping round, or the first if it is unknown.
template <class Choices>
auto neighbour_among(const Choices& choices, const auto& value, int step) {
  const auto place = std::find(choices.begin(), choices.end(), value) - choices.begin();
  const auto count = std::ssize(choices);
  return choices[place == count ? 0 : (place + step + count) % count];
}

/// Returns a row that steps through a setting's values. Its texts are `GROUP.NAME` and
/// `GROUP.NAME.help`, unless the present value has a help of its own.
Item setting_item(const Context& context, std::string_view group, std::string_view name,
                  const Values& values, int value, std::function<void(int)> set);

/// Items for the keyboard, the pointer and the gamepad. The screen makes its items
/// afresh for each call, so they never go stale; the menu keeps only the selection.
class Menu {
 public:
  /// A gamepad that chooses a text field gets a keyboard on the screen.
  void handle(Context& context, const Input& event, const Items& items);
  MenuView view(const Items& items) const;
  void select(std::size_t row) {
    selected_ = row;
    selected_id_.clear();
  }

 private:
  std::size_t selected_in(const Items& items) const;
  void act_on(Context& context, const Input& event, const Items& items);
  void point(Context& context, const Input& event, const Items& items);

  std::size_t selected_ = 0;
  /// Once the player has used the menu, the selection stays on its item as others come and go.
  std::string selected_id_;
};

}  // namespace rowduel::presenter
