#pragma once

#include "client/presenter/context.hpp"
#include "client/presenter/forms/menu.hpp"

namespace rowduel::presenter {

/// A heading, a menu, and the help for the selected one. Esc closes it.
class FormScreen : public Screen {
 public:
  explicit FormScreen(Context& context, Page::Shape shape = Page::Shape::usual)
      : context_(context), shape_(shape) {}

  void handle(const Input& event) override;
  View view() override;

 protected:
  virtual std::string title() const = 0;
  virtual Items items() = 0;
  /// For what the page has besides its menu.
  virtual void complete(Page& /*page*/) const {}

  /// A line under the heading.
  virtual std::string caption() const { return {}; }

  Context& context() const { return context_; }
  /// Shown in place of the help until the next key.
  void complain(std::string complaint) { complaint_ = std::move(complaint); }
  void select_first() { menu_ = {}; }

  /// An item whose label and help are the catalogue's `key` and `key`.help.
  Item stepper(const std::string& key, std::string value, std::function<void(int)> adjust) const;
  Item action(const std::string& key, std::function<void()> activate) const;
  Item text_item(const std::string& key, TextField& field, std::function<void()> submit) const;
  Item toggle(const std::string& key, bool is_on, std::function<void()> flip) const;
  Item back_button() const;

 private:
  Context& context_;
  Page::Shape shape_;
  Menu menu_;
  std::string complaint_;
};

}  // namespace rowduel::presenter
