#include "client/gui/menus/form_screen.hpp"

#include "client/gui/draw/art.hpp"
#include "client/gui/menus/screens.hpp"

namespace rowduel::gui {

void draw_heading(Canvas& canvas, const std::string& heading, float y) {
  const TextStyle style{34, theme::text, Align::centre, Weight::bold};
  const float x = canvas.bounds().centre().x;
  const float reach = canvas.width_of(heading, style) / 2 + 44;
  canvas.text(heading, {x, y}, style);
  draw_piece(canvas, Kind::s, {x - reach, y}, 13);
  draw_piece(canvas, Kind::z, {x + reach, y}, 13);
}

void FormScreen::handle(const InputEvent& event) {
  if (event.type == InputEvent::Type::press || event.type == InputEvent::Type::click) {
    complaint_.clear();
  }
  const Items list = items();
  TextField* field = menu_.selected(list).field;
  if (event.nav == Nav::back) {
    context_.close();
  } else if (event.nav == Nav::accept && event.pad && field != nullptr) {
    context_.open(typing_screen(context_, menu_.selected(list).label, *field));
  } else {
    menu_.handle(event, list);
  }
}

void FormScreen::draw(Canvas& canvas, Time /*now*/) {
  const Items list = items();
  const float rows = std::min<std::size_t>(list.size(), 13) * Menu::row_height;
  const Rect panel =
      around({canvas.bounds().centre().x, canvas.bounds().centre().y + 6}, 700, rows + 28);
  draw_heading(canvas, title(), panel.y - 40);
  draw_panel(canvas, panel);
  menu_.draw(canvas, {panel.x + 18, panel.y + 14, panel.w - 36, rows}, list);
  canvas.paragraph(
      complaint_.empty() ? menu_.selected(list).help : complaint_,
      {panel.centre().x, panel.bottom() + 10},
      {17, complaint_.empty() ? theme::dim : theme::gold, Align::centre, Weight::regular, 900});
}

Item FormScreen::stepper(const std::string& key, std::string value,
                         std::function<void(int)> adjust) const {
  return {context_.say(key), std::move(value), context_.say(key + ".help"), {}, std::move(adjust)};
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

Item FormScreen::back_button() const {
  return button(context_.say("menu.back"), [this] { context_.close(); });
}

}  // namespace rowduel::gui
