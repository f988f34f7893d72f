#include "client/presenter/forms/form_screen.hpp"

#include "client/presenter/forms/dialogs.hpp"

namespace rowduel::presenter {

void FormScreen::handle(const Input& event) {
  if (event.type == Input::Type::press || event.is_click()) complaint_.clear();
  event.nav() == Nav::back ? context_.close() : menu_.handle(context_, event, items());
}

View FormScreen::view() {
  Page page{.shape = shape_, .heading = title(), .caption = caption(), .menu = menu_.view(items())};
  page.menu.is_problem = !complaint_.empty();
  if (page.menu.is_problem) page.menu.help = complaint_;
  complete(page);
  return {.title = title(), .page = std::move(page)};
}

Item FormScreen::stepper(const std::string& key, std::string value,
                         std::function<void(int)> adjust) const {
  return {context_.say(key), std::move(value), context_.say(key + ".help"), {}, std::move(adjust)};
}

Item FormScreen::action(const std::string& key, std::function<void()> activate) const {
  return button(context_.say(key), std::move(activate), context_.say(key + ".help"));
}

Item FormScreen::text_item(const std::string& key, TextField& field,
                           std::function<void()> submit) const {
  return {context_.say(key),
          context_.say(key + ".empty"),
          context_.say(key + ".help"),
          std::move(submit),
          {},
          &field};
}

Item FormScreen::toggle(const std::string& key, bool is_on, std::function<void()> flip) const {
  return stepper(key, context_.say(is_on ? "menu.on" : "menu.off"),
                 [flip = std::move(flip)](int) { flip(); });
}

Item FormScreen::back_button() const {
  return button(context_.say("menu.back"), [this] { context_.close(); });
}

}  // namespace rowduel::presenter
