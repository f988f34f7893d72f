#include "client/presenter/forms/form_screen.hpp"

namespace rowduel::presenter {

void FormScreen::handle(const Input& event) {
  if (event.type == Input::Type::press || event.is_click()) complaint_.clear();
  if (event.nav() != Nav::back) return menu_.handle(context_, event, items());
  if (shape_ != MenuPage::Shape::title) context_.screens.close();
}

View FormScreen::view() {
  MenuPage page{
      .shape = shape_, .heading = title(), .caption = caption(), .menu = menu_.view(items())};
  page.menu.is_problem = !complaint_.empty();
  if (page.menu.is_problem) page.menu.help = complaint_;
  complete(page);
  return {.title = title(), .page = std::move(page)};
}

Item FormScreen::stepper(const std::string& id, std::string value,
                         std::function<void(int)> adjust) const {
  return value_row(context_, id, std::move(value), std::move(adjust));
}

Item FormScreen::action(const std::string& id, std::function<void()> activate) const {
  return button(context_.say(id), std::move(activate), context_.say(id + ".help"));
}

Item FormScreen::text_item(const std::string& id, TextField& field,
                           std::function<void()> submit) const {
  return {context_.say(id),
          context_.say(id + ".empty"),
          context_.say(id + ".help"),
          std::move(submit),
          {},
          &field};
}

Item FormScreen::toggle(const std::string& id, bool is_on, std::function<void()> flip) const {
  return stepper(id, context_.say(is_on ? "menu.on" : "menu.off"),
                 [flip = std::move(flip)](int) { flip(); });
}

Item FormScreen::back_button() const {
  return button(context_.say("menu.back"), [this] { context_.screens.close(); });
}

}  // namespace rowduel::presenter
