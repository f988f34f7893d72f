#include "client/gui/views/parts.hpp"

#include "client/gui/draw/art.hpp"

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

void draw_link(Canvas& canvas, Vec corner, const presenter::Labelled& link,
               const std::string& advice) {
  const Rect panel{corner.x, corner.y, 240, 276};
  canvas.describe("panel", panel, "");
  draw_panel(canvas, panel);
  const float x = panel.centre().x;
  canvas.text(link.label, {x, panel.y + 18}, {17, theme::dim, Align::centre});
  draw_qr_code(canvas, link.text, {x, panel.y + 121}, 176);
  TextStyle style{14, theme::gold, Align::centre, Weight::regular, panel.w - 10};
  canvas.text(link.text, {x, panel.y + 221}, style);
  style.size = 13;
  style.colour = theme::dim;
  canvas.paragraph(advice, {x, panel.y + 233}, style);
}

/// Draws the card in the right half of the screen, beside a board that is in use.
void draw_aside(const Frame& frame, const presenter::Card& card) {
  Canvas& canvas = frame.canvas;
  const Vec middle = canvas.bounds().centre();
  const float rows = card.menu.rows.size() * menu_row_height;
  TextStyle style{20, theme::text, Align::centre, Weight::regular, 490 - 2 * card_margin};
  const float detail =
      card.detail.empty()
          ? 0
          : canvas.wrap(card.detail, style).size() * Canvas::line_height(style) + 12;
  const Rect panel{middle.x + 20, middle.y - 273, 490, card.progress ? 280 : detail + rows + 184};
  canvas.describe("panel", panel, "");
  draw_panel(canvas, panel);
  const float x = panel.centre().x;
  canvas.text(card.heading, {x, panel.y + 40},
              {30, theme::gold, Align::centre, Weight::bold, style.max_width});
  canvas.paragraph(card.detail, {x, panel.y + 72}, style);

  for (std::size_t i = 0; i < card.keys.size(); ++i) {
    const float key_x = x + (i - (card.keys.size() - 1) / 2.F) * 114;
    const Rect cap = around({key_x, panel.y + 186}, 96, 42);
    canvas.rounded(cap, 8, theme::line);
    canvas.text(card.keys[i].key_label, cap.centre(),
                {20, theme::text, Align::centre, Weight::bold, cap.w});
    canvas.paragraph(card.keys[i].text, {key_x, cap.bottom() + 4},
                     {15, theme::dim, Align::centre, Weight::regular, 112});
  }
  const presenter::Place progress = card.progress.value_or(presenter::Place{});
  for (int i = 0; i < progress.count; ++i) {
    const Vec at{x + (i - (progress.count - 1) / 2.F) * 40, panel.bottom() - 22};
    canvas.rounded(around(at, 34, 6), 3, i <= progress.index ? theme::cyan : theme::line);
  }
  if (!card.highlight.empty()) {
    canvas.text(card.highlight, {panel.right() - card_margin, panel.bottom() - 22},
                {22, theme::gold, Align::right, Weight::bold});
  }

  draw_menu(frame, {panel.x + 12, panel.y + 72 + detail, panel.w - 24, rows}, card.menu);
  style.size = 17;
  style.colour = card.menu.is_problem ? theme::gold : theme::dim;
  canvas.paragraph(card.menu.help, {x, panel.y + 84 + detail + rows}, style);
}

}  // namespace

void draw_card(const Frame& frame, const presenter::Card& card) {
  if (card.occasion == Occasion::aside) return draw_aside(frame, card);
  Canvas& canvas = frame.canvas;
  const float figure_height = figure_height_of(card);
  const float inside = figure_height > 0 ? 420 : 332;
  const std::array<std::pair<const std::string*, TextStyle>, 4> texts{
      {{&card.heading, {26, theme::text, Align::centre, Weight::bold, inside}},
       {&card.detail, {17, theme::dim, Align::centre, Weight::regular, inside}},
       {&card.highlight, {26, theme::gold, Align::centre, Weight::bold, inside}},
       {&card.deadline, {19, theme::coral, Align::centre, Weight::bold, inside}}}};

  // A long menu is drawn closer together before a match, to keep clear of the key hints under it.
  const bool is_tight = card.occasion == Occasion::before_match && card.menu.rows.size() > 4;
  const float row_height = is_tight ? 34 : menu_row_height;
  const float menu_height = card.menu.rows.size() * row_height;
  float height = 2 * card_margin + menu_height + (figure_height > 0 ? figure_height + 12 : 0);
  for (const auto& [text, style] : texts) {
    if (!text->empty())
      height += canvas.wrap(*text, style).size() * Canvas::line_height(style) + 10;
  }
  const Rect all = canvas.bounds();
  Rect panel = around(all.centre(), inside + 2 * card_margin, height);
  if (card.occasion == Occasion::before_match) {
    panel.y = std::max(10.F, all.centre().y + 20 - height);
  } else if (card.occasion == Occasion::champion) {
    panel.x = all.centre().x + (all.w / 2 - panel.w) / 2;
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
            card.menu, row_height);
  if (card.link) draw_link(canvas, {panel.right() + 14, panel.y}, *card.link, card.link_advice);
}

}  // namespace rowduel::gui
