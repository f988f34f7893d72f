#pragma once

#include "client/gui/context.hpp"
#include "client/gui/menus/menu.hpp"

namespace rowduel::gui {

/// A heading, a panel of items, and the help for the selected one. Esc closes it.
class FormScreen : public Screen {
 public:
  explicit FormScreen(Context& context, float width = 700) : context_(context), width_(width) {}

  void handle(const InputEvent& event) override;
  void draw(Canvas& canvas, Time now) override;

 protected:
  virtual Items items() = 0;

  /// A line under the heading.
  virtual std::string caption() const { return {}; }

  Context& context() const { return context_; }
  Menu& menu() { return menu_; }
  /// Shown in place of the help until the next key.
  void complain(std::string complaint) { complaint_ = std::move(complaint); }

  /// An item whose label and help are the catalogue's `key` and `key`.help.
  Item stepper(const std::string& key, std::string value, std::function<void(int)> adjust) const;
  Item text_item(const std::string& key, TextField& field, std::function<void()> submit) const;
  Item back_button() const;

 private:
  Context& context_;
  float width_;
  Menu menu_;
  std::string complaint_;
};

/// Like `menu.handle`, but a gamepad that chooses a text field gets a keyboard on the screen.
void handle_with_typing(Context& context, Menu& menu, const InputEvent& event, const Items& items);

/// The remembered server `step` places on from this one. None stands for this machine.
std::optional<proto::Address> neighbouring_server(const Context& context,
                                                  const std::optional<proto::Address>& server,
                                                  int step);

void draw_heading(Canvas& canvas, const std::string& heading, float y);

}  // namespace rowduel::gui
