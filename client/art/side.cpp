#include "client/art/side.hpp"

#include <cmath>

#include "client/art/broadcast.hpp"
#include "client/art/field.hpp"
#include "client/art/pictures.hpp"

namespace rowduel::art {
namespace {

using presenter::ease_out;

constexpr float column_width = 108;
constexpr float stage_height = 530;
constexpr float gutter = 10;
/// This is half the width of a card.
constexpr float card_reach = 190;
constexpr float preview_tile = 19;
constexpr float preview_step = 51;
constexpr TextStyle caption{14, theme::dim, Align::centre, Weight::bold, column_width};

Rect draw_box(Surface& canvas, Rect column, float height, const std::string& label) {
  const Rect box{column.x, column.y, column.w, height};
  canvas.rounded(box, 10, theme::night.mixed(theme::well, 0.5F));
  canvas.text(label, {box.centre().x, box.y + 17}, caption);
  return box;
}

void draw_ground(const Stage& stage, Rect area) {
  if (stage.is_over_video) stage.canvas.rounded(area, 10, theme::night.faded(0.9F));
}

}  // namespace

SideLayout SideLayout::of(const Surface& canvas, const presenter::MatchView& match, int place) {
  const Rules& rules = match.rules;
  const bool is_alone = rules.players == 1 && !match.has_aside;
  const Rect all = canvas.bounds();
  const float trimmings = 2 * (column_width + gutter) + FieldView::usual_meter_width + 5;
  const float share = is_alone ? all.w : all.w / 2;
  const Rect area = match.broadcast
                        ? area_for_broadcast_boards(canvas)
                        : around({all.centre().x, all.centre().y - 8}, all.w, stage_height);
  const float cell = canvas.whole_pixels(
      std::min({40.F, (share - trimmings - 18) / rules.width, (area.h + 48) / (rules.height + 2)}));

  const float width = trimmings + cell * rules.width;
  const float gap = std::min(share - width, 90.F);
  const float left = is_alone ? all.centre().x - width / 2
                              : all.centre().x + (place == 0 ? -width - gap / 2 : gap / 2);
  const float middle = area.centre().y;
  Rect well = around({0, middle}, cell * rules.width, cell * rules.height);
  well.x = left + column_width + gutter + FieldView::usual_meter_width;
  const float top = std::min(well.y - 5, area.y);
  well.y = top + 5;
  return {{left, top, column_width, 2 * (middle - top)},
          well,
          {left + width - column_width, top, column_width, 2 * (middle - top)},
          cell};
}

void SideView::draw() const {
  Surface& canvas = stage.canvas;
  canvas.describe("well", layout.well, side.name);
  // With no board they are empty, and a card would only cut through them.
  const bool has_boxes = side.board || !is_under_card;
  if (has_boxes && match.rules.hold) draw_hold(canvas);
  if (has_boxes) draw_next(canvas);
  if (!match.broadcast) draw_name(canvas);
  draw_keys(canvas);
  if (side.keys.empty()) draw_face(canvas);
  draw_details(canvas);
  FieldView{stage, shaken(stage, layout.well, side.effects), layout.cell, accent, side}.draw(
      match.tick);
  draw_garbage_count(canvas, layout.well, side.garbage_count);
  draw_callouts(canvas, draw_figures(canvas));
  if (side.banner) draw_banner(stage, layout.well, *side.banner, is_under_card);
}

void SideView::draw_hold(Surface& canvas) const {
  const Rect box = draw_box(canvas, layout.left_column, 92, match.hold_label);
  if (!side.board || !side.board->hold) return;
  draw_piece(canvas, *side.board->hold, {box.centre().x, box.y + 58}, preview_tile,
             theme::white.faded(side.board->hold_used ? 0.35F : 1));
}

void SideView::draw_next(Surface& canvas) const {
  const Rect box =
      draw_box(canvas, layout.right_column, 40 + preview_count * preview_step, match.next_label);
  canvas.text(side.streak, {box.centre().x, box.y - 16},
              {17, theme::gold, Align::centre, Weight::bold, box.w + 30});
  if (!side.board) return;
  for (float y = box.y + 58; const Kind kind : side.board->next) {
    draw_piece(canvas, kind, {box.centre().x, y}, preview_tile);
    y += preview_step;
  }
}

float SideView::draw_figures(Surface& canvas) const {
  std::vector<presenter::Labelled> figures = side.figures;
  // Alone there is room to spare, and the clock and the figure that is played for stand out.
  const bool is_alone = match.sides.size() == 1 && !figures.empty();
  if (is_alone) figures.insert(figures.begin() + 1, match.clock);
  const Rect column = layout.left_column;
  const auto size_of = [&](std::size_t i) {
    if (is_alone && i < 2) return i == 0 ? 52.F : 34.F;
    return figures[i].text.size() > 6 ? 17.F : 24.F;
  };
  std::vector<float> tops(figures.size());
  float top = column.bottom();
  for (std::size_t i = figures.size(); i-- > 0;) tops[i] = top -= std::max(size_of(i), 24.F) + 31;

  const float ground = is_alone ? 190 : column.w + 12;
  if (!figures.empty())
    draw_ground(stage, {column.right() + 6 - ground, top, ground, column.bottom() - top});

  // Labels, then values, so that each lot is one batch.
  const float width = is_alone ? 340 : column.w + 10;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    canvas.text(figures[i].label, {column.right(), tops[i] + 14},
                {14, theme::dim, Align::right, Weight::bold, width});
  }
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const Colour colour = is_alone && i == 0 ? theme::gold : colour_of(figures[i].tone);
    canvas.text(figures[i].text, {column.right(), tops[i] + 25 + size_of(i) / 2},
                {size_of(i), colour, Align::right, Weight::bold, width, 1, true});
  }
  return top;
}

/// In a solo game the details have a column. In a duel they go under the figures, a line each.
void SideView::draw_details(Surface& canvas) const {
  const bool is_alone = match.sides.size() == 1;
  Vec at = is_alone ? Vec{layout.right_column.right() + 30, layout.right_column.y + 17}
                    : Vec{layout.left_column.right(), layout.left_column.bottom() + 16};
  for (const presenter::Labelled& detail : side.details) {
    if (is_alone) {
      canvas.text(detail.label, at, {14, theme::dim, Align::left, Weight::bold, 220});
      canvas.text(detail.text, {at.x, at.y + 23},
                  {24, colour_of(detail.tone), Align::left, Weight::bold, 220, 1, true});
    } else {
      canvas.text(detail.text + " " + detail.label, at,
                  {12, theme::dim, Align::right, Weight::bold, column_width + 14});
    }
    at.y += is_alone ? 55 : 18;
  }
}

void SideView::draw_keys(Surface& canvas) const {
  Rect column = layout.right_column;
  // A card in the middle of the screen may reach this far down, so the keys move out of its way.
  if (is_under_card && !side.board && column.x < canvas.bounds().centre().x + card_reach)
    column = match.sides.size() == 2 ? layout.left_column
                                     : Rect{canvas.bounds().centre().x - card_reach - column.w - 10,
                                            column.y, column.w, column.h};
  float y = column.y + 66 + preview_count * preview_step;
  for (const presenter::Hint& hint : side.keys) {
    const float width = draw_key_cap(canvas, hint.key_label, {column.x, y}, 72);
    canvas.text(hint.text, {column.x + width + 6, y},
                {.size = 14, .colour = theme::dim, .max_width = column.w - width + 4});
    y += 24.5F;
  }
}

/// The face takes the place of the key hints, which a bot does not need.
void SideView::draw_face(Surface& canvas) const {
  const Rect column = layout.right_column;
  draw_icon(canvas, side.face,
            {column.x, column.y + 66 + preview_count * preview_step, column.w, 90});
}

void SideView::draw_name(Surface& canvas) const {
  const Vec at{layout.well.centre().x - 7, layout.well.bottom() + 27};
  const bool is_low = at.y > layout.left_column.bottom();
  TextStyle style{24, accent, Align::centre, Weight::bold, layout.well.w + (is_low ? 220 : 36)};
  const float mark = weak_link_width(side, style);
  style.max_width -= mark;
  if (stage.is_over_video) {
    const float width =
        std::max(std::min(canvas.width_of(side.name, style), style.max_width) + mark, 150.F) + 24;
    const bool has_second_line = match.rules.players == 2 || !side.badge.empty();
    draw_ground(stage, {at.x - width / 2, at.y - 17, width, has_second_line ? 58.F : 34.F});
  }
  draw_name_with_mark(canvas, side, side.name, at, style);
  if (!match.has_aside) draw_wins(canvas, match, side, {at.x, at.y + 26}, Align::centre, 1);
}

float draw_wins(Surface& canvas, const presenter::MatchView& match, const presenter::Side& side,
                Vec at, Align align, float zoom) {
  constexpr int most_pips = 5;
  const int rounds = match.rules.players == 1 ? 0 : match.rules.first_to;
  const float step = 22 * zoom;
  const TextStyle figure{17 * zoom, theme::gold, Align::left, Weight::bold};
  const TextStyle label{14 * zoom, theme::dim, Align::centre, Weight::bold};
  const float wins_width =
      rounds > most_pips ? canvas.width_of(side.wins_figure.text, figure) : rounds * step;
  const float badge_width = side.badge.empty() ? 0 : canvas.width_of(side.badge, label) + step;
  const float left = at.x - (wins_width + badge_width) * static_cast<int>(align) / 2;

  if (rounds > most_pips) canvas.text(side.wins_figure.text, {left, at.y}, figure);
  for (int i = 0; rounds <= most_pips && i < rounds; ++i) {
    const Rect pip = around({left + (i + 0.5F) * step, at.y}, 14 * zoom, 14 * zoom);
    i < side.wins ? canvas.rounded(pip, 4 * zoom, theme::gold)
                  : canvas.outline(pip, 4 * zoom, 2 * zoom, theme::dim.faded(0.6F));
  }
  if (!side.badge.empty()) {
    const Vec middle{left + wins_width + badge_width / 2, at.y};
    canvas.rounded(around(middle, badge_width - 6 * zoom, 20 * zoom), 10 * zoom, theme::raised);
    canvas.text(side.badge, middle, label);
  }
  return wins_width + badge_width;
}

float weak_link_width(const presenter::Side& side, const TextStyle& style) {
  return side.has_weak_link ? 1.1F * style.size : 0;
}

void draw_name_with_mark(Surface& canvas, const presenter::Side& side, const std::string& text,
                         Vec at, const TextStyle& style) {
  const float mark = weak_link_width(side, style);
  if (style.align == Align::centre) at.x -= mark / 2;
  canvas.text(text, at, style);
  if (!side.has_weak_link) return;

  // The mark is three rising bars, as on a phone, and only the lowest is lit.
  const float width = std::min(canvas.width_of(text, style), style.max_width);
  const float after = at.x + (style.align == Align::centre ? width / 2 : width) + 0.3F * style.size;
  const float left = style.align == Align::right ? at.x - width - mark : after;
  const float step = 0.28F * style.size;
  const float foot = at.y + 0.36F * style.size;
  for (int bar = 0; bar < 3; ++bar) {
    const float height = 0.24F * style.size * (bar + 1);
    canvas.fill({left + bar * step, foot - height, 0.72F * step, height},
                bar == 0 ? theme::gold : theme::dim.faded(0.45F));
  }
}

void draw_garbage_count(Surface& canvas, Rect well, const std::string& count) {
  if (count.empty()) return;
  const Rect badge = around({well.x, well.y - 20}, 42, 24);
  canvas.rounded(badge, 8, theme::danger);
  canvas.text(count, badge.centre(), {17, theme::white, Align::centre, Weight::bold});
}

/// Call-outs go beside the well, where they never cover the stack.
void SideView::draw_callouts(Surface& canvas, float bottom) const {
  const Rect column = layout.left_column;
  for (float y = column.y + 112; const presenter::Announcement& callout : side.callouts) {
    if (y > bottom - (callout.count > 0 ? 34 : 6)) return;
    TextStyle style{19, colour_of(callout.tone).faded(callout.opacity), Align::right, Weight::bold};
    if (callout.count > 0 || canvas.width_of(callout.text, style) > column.w + 4) style.size = 14;
    if (stage.has_motion)
      style.zoom = 1.35F - 0.35F * ease_out(callout.since.progress(stage.now, 200ms));
    canvas.text(callout.text, {column.right(), y}, style);
    y += 23;
    if (callout.count == 0) continue;
    style.size = 34;
    canvas.text("×" + std::to_string(callout.count), {column.right(), y}, style);
    y += 29;
  }
}

Rect shaken(const Stage& stage, Rect well, const presenter::BoardEffects& effects) {
  if (!stage.has_motion) return well;
  const float shake = 1 - effects.knocked_out.progress(stage.now, 450ms);
  const float hit = 1 - effects.attacked.progress(stage.now, 260ms, presenter::attack_flight_time);
  const float thud =
      effects.lock.dropped ? 1 - ease_out(effects.locked.progress(stage.now, 160ms)) : 0;
  well.x +=
      stage.strength * (10 * shake * std::sin(shake * 30) + 5 * hit * std::sin(hit * 6 * 3.1416F));
  well.y += stage.strength * 4 * thud;
  return well;
}

void draw_banner(const Stage& stage, Rect well, const presenter::Announcement& banner,
                 bool is_under_card) {
  Surface& canvas = stage.canvas;
  const float arrival = stage.has_motion ? ease_out(banner.since.progress(stage.now, 260ms)) : 1;
  const float size = banner.text.size() <= 2 ? 88 : 64;
  TextStyle style{is_under_card ? 40 : size, colour_of(banner.tone).faded(arrival * banner.opacity),
                  Align::centre, Weight::bold};
  while (style.size > 14 && canvas.width_of(banner.text, style) > well.w * 0.85F) style.size -= 4;
  const Vec at{well.centre().x, well.y + well.h * (is_under_card ? 0.8F : 0.36F)};
  canvas.fill(around(at, well.w, style.size * 1.5F), theme::well.faded(0.8F * banner.opacity));
  style.zoom = 1.5F - 0.5F * arrival;
  canvas.text(banner.text, at, style);
}

}  // namespace rowduel::art
