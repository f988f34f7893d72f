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

void handle_with_typing(Context& context, Menu& menu, const InputEvent& event, const Items& items) {
  if (event.nav == Nav::accept && event.pad && menu.selected(items).field != nullptr) {
    const Item& item = menu.selected(items);
    context.open(typing_screen(context, item.label, *item.field));
  } else {
    menu.handle(event, items);
  }
}

std::optional<proto::Address> neighbouring_server(const Context& context,
                                                  const std::optional<proto::Address>& server,
                                                  int step) {
  const std::vector<std::string>& servers = context.memory().servers;
  const auto count = std::ssize(servers) + 1;
  const auto place = std::ranges::find(servers, server ? server->text() : "") - servers.begin();
  const auto index = (place + step + count) % count;
  return index + 1 == count ? std::nullopt : proto::parse_address(servers[index]);
}

void FormScreen::handle(const InputEvent& event) {
  if (event.type == InputEvent::Type::press || event.type == InputEvent::Type::click) {
    complaint_.clear();
  }
  event.nav == Nav::back ? context_.close() : handle_with_typing(context_, menu_, event, items());
}

void FormScreen::draw(Canvas& canvas, Time /*now*/) {
  const Items list = items();
  const std::string line = caption();
  const float lift = line.empty() ? 0 : 30;
  const float rows = std::min<std::size_t>(list.size(), line.empty() ? 13 : 12) * Menu::row_height;
  const Rect panel = around({canvas.bounds().centre().x, canvas.bounds().centre().y + 6 + lift / 2},
                            width_, rows + 28);
  draw_heading(canvas, title(), panel.y - 40 - lift);
  canvas.text(line, {panel.centre().x, panel.y - 26},
              {17, theme::dim, Align::centre, Weight::regular, 1040});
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
