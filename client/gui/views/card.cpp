#include "client/gui/views/card.hpp"

#include "client/gui/draw/art.hpp"
#include "client/gui/draw/qr_code.hpp"
#include "client/gui/views/menu.hpp"
#include "client/gui/views/summary.hpp"
#include "client/gui/views/table.hpp"

namespace rowduel::gui {
namespace {

using Occasion = presenter::Card::Occasion;

constexpr float card_margin = 20;
constexpr float card_table_row = 28;

float figure_height_of(const presenter::Card& card) {
  if (card.table) return (card.table->rows.size() + 1) * card_table_row;
  return card.summary ? height_of(*card.summary) : 0;
}

const sf::Texture* picture_for(Occasion occasion, const Skin& skin) {
  if (occasion == Occasion::pause && skin.pause) return &*skin.pause;
  return occasion == Occasion::result && skin.game_over ? &*skin.game_over : nullptr;
}

void draw_link(Canvas& canvas, Vec corner, const presenter::Labelled& link) {
  const Rect panel{corner.x, corner.y, 240, 276};
  canvas.describe("panel", panel, "");
  draw_panel(canvas, panel);
  const float x = panel.centre().x;
  canvas.text(link.label, {x, panel.y + 28}, {17, theme::dim, Align::centre});
  QrCode(link.text).draw(canvas, panel.centre(), 176);
  canvas.text(link.text, {x, panel.bottom() - 28},
              {14, theme::gold, Align::centre, Weight::regular, panel.w - 10});
}

}  // namespace

void draw_card(const Frame& frame, const presenter::Card& card) {
  Canvas& canvas = frame.canvas;
  const float figure_height = figure_height_of(card);
  const float inside = figure_height > 0 ? 420 : 332;
  const std::array<std::pair<const std::string*, TextStyle>, 4> texts{
      {{&card.heading, {26, theme::text, Align::centre, Weight::bold, inside}},
       {&card.detail, {17, theme::dim, Align::centre, Weight::regular, inside}},
       {&card.highlight, {26, theme::gold, Align::centre, Weight::bold, inside}},
       {&card.deadline, {19, theme::coral, Align::centre, Weight::bold, inside}}}};

  const float menu_height = card.menu.rows.size() * menu_row_height;
  float height = 2 * card_margin + menu_height + (figure_height > 0 ? figure_height + 12 : 0);
  for (const auto& [text, style] : texts) {
    if (!text->empty())
      height += canvas.wrap(*text, style).size() * Canvas::line_height(style) + 10;
  }
  const Rect all = canvas.bounds();
  Rect panel = around(all.centre(), inside + 2 * card_margin, height);
  if (card.occasion == Occasion::before_match) {
    panel.y = std::max(10.F, all.centre().y + 20 - height);
  } else {
    canvas.fill(all, theme::night.faded(0.35F));
  }
  if (const sf::Texture* picture = picture_for(card.occasion, frame.skin)) {
    canvas.picture(*picture, all);
    panel.y = all.h - height - 30;
  }
  canvas.describe("panel", panel, "");
  draw_panel(canvas, panel);
  Rect rest = panel.grown(-card_margin);
  for (const auto& [text, style] : texts) {
    if (!text->empty()) rest.y += canvas.paragraph(*text, {panel.centre().x, rest.y}, style) + 10;
  }
  if (card.table) {
    draw_table(frame, {rest.x, rest.y, rest.w, figure_height}, *card.table, card_table_row);
  } else if (card.summary) {
    draw_summary(canvas, {rest.x, rest.y, rest.w, figure_height}, *card.summary);
  }
  draw_menu(frame, {rest.x, panel.bottom() - card_margin - menu_height, rest.w, menu_height},
            card.menu);
  if (card.link) draw_link(canvas, {panel.right() + 14, panel.y}, *card.link);
}

}  // namespace rowduel::gui
