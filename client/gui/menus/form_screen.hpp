#pragma once

#include "client/gui/context.hpp"
#include "client/gui/menus/menu.hpp"

namespace rowduel::gui {

/// A heading, a panel of items, and the help for the selected one. Esc closes it.
class FormScreen : public Screen {
 public:
  explicit FormScreen(Context& context) : context_(context) {}

  void handle(const InputEvent& event) override;
  void draw(Canvas& canvas, Time now) override;

 protected:
  virtual Items items() = 0;

  Context& context() const { return context_; }
  /// Shown in place of the help until the next key.
  void complain(std::string complaint) { complaint_ = std::move(complaint); }

  /// An item whose label and help are the catalogue's `key` and `key`.help.
  Item stepper(const std::string& key, std::string value, std::function<void(int)> adjust) const;
  Item text_item(const std::string& key, TextField& field, std::function<void()> submit) const;
  Item back_button() const;

 private:
  Context& context_;
  Menu menu_;
  std::string complaint_;
};

void draw_heading(Canvas& canvas, const std::string& heading, float y);

}  // namespace rowduel::gui
