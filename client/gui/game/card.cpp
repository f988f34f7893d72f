#include "client/gui/game/card.hpp"

#include "client/gui/draw/art.hpp"

namespace rowduel::gui {

void draw_card(Canvas& canvas, const Card& card, Menu& menu) {
  const float width = card.width;
  constexpr float margin = 20;
  const std::array<std::pair<const std::string*, TextStyle>, 3> texts{
      {{&card.heading, {26, theme::text, Align::centre, Weight::bold, width - 2 * margin}},
       {&card.detail, {17, theme::dim, Align::centre, Weight::regular, width - 2 * margin}},
       {&card.highlight, {26, theme::gold, Align::centre, Weight::bold, width - 2 * margin}}}};
  const float menu_height = card.items.size() * Menu::row_height;
  float height = 2 * margin + menu_height + (card.figure.draw ? card.figure.height + 12 : 0);
  for (const auto& [text, style] : texts) {
    if (!text->empty()) {
      height += canvas.wrap(*text, style).size() * Canvas::line_height(style) + 10;
    }
  }

  const Rect all = canvas.bounds();
  Rect panel = around(all.centre(), width, height);
  if (card.leaves_keys_in_view) {
    panel.y = std::max(10.F, all.centre().y + 20 - height);
  } else {
    canvas.fill(all, theme::night.faded(0.35F));
  }
  if (card.picture != nullptr) {
    canvas.picture(*card.picture, all);
    panel.y = all.h - height - 30;
  }
  draw_panel(canvas, panel);
  float y = panel.y + margin;
  for (const auto& [text, style] : texts) {
    if (!text->empty()) y += canvas.paragraph(*text, {panel.centre().x, y}, style) + 10;
  }
  if (card.figure.draw) {
    card.figure.draw(canvas, {panel.x + margin, y, width - 2 * margin, card.figure.height});
    y += card.figure.height + 12;
  }
  if (card.aside.draw) {
    const Rect beside{panel.right() + 14, panel.y, 240, card.aside.height + 2 * margin};
    draw_panel(canvas, beside);
    card.aside.draw(canvas, beside.grown(-margin));
  }
  menu.draw(canvas, {panel.x + margin, y, width - 2 * margin, menu_height}, card.items);
}

}  // namespace rowduel::gui
