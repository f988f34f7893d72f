#include <algorithm>

#include "client/art/broadcast.hpp"
#include "client/art/field.hpp"
#include "client/art/match.hpp"
#include "client/art/pictures.hpp"
#include "client/art/side.hpp"
#include "client/art/small_parts.hpp"
#include "common/objective.hpp"

namespace rowduel::art {
namespace {

constexpr float top_line = 24;
constexpr float name_line = 24;

struct SmallLayout {
  std::array<Rect, 2> wells;
  Rect previews;
  Rect face;
};

SmallLayout layout_of(const Surface& canvas, const presenter::MatchView& match) {
  const Rect all = canvas.bounds();
  const auto columns = static_cast<float>(match.rules.width);
  const auto rows = static_cast<float>(match.rules.height);
  const bool is_duel = match.sides.size() == 2;
  // Upright, a player's opponent goes under the previews, to leave their own board the width.
  const bool is_beside = is_duel && all.w > all.h;
  const float share = is_beside ? 0.6F : 0;
  // A board beside a card has no figures, and one that a finger edits needs every pixel.
  const float above = match.has_aside ? 0 : top_line;
  const float below = match.has_aside && match.sides.back().name.empty() ? small_margin : name_line;

  const float trimmings =
      preview_width + (small_meter + 2 * small_margin) * (is_beside ? 2 : 1) + small_margin;
  const float cell = canvas.whole_pixels(std::min((all.w - trimmings) / (columns * (1 + share)),
                                                  (all.h - above - below) / (rows + headroom)));
  const float left =
      (all.w - trimmings - cell * columns * (1 + share)) / 2 + small_margin + small_meter;
  const float floor = (all.h + above - below + cell * (rows + headroom)) / 2;

  SmallLayout layout{{Rect{left, floor - cell * rows, cell * columns, cell * rows}}};
  const Rect own = layout.wells[0];
  layout.previews = {own.right() + small_margin + 2, own.y - 2, preview_width - 2, own.h};
  if (!is_duel) return layout;
  const float other = canvas.whole_pixels(
      is_beside ? cell * share : std::min((preview_width - 10) / columns, 0.4F * own.h / rows));
  const float x = is_beside ? layout.previews.right() + small_margin + small_meter
                            : layout.previews.centre().x + 2 - other * columns / 2;
  layout.wells[1] = {x, floor - other * rows, other * columns, other * rows};
  if (!is_beside) layout.previews.h -= other * (rows + 2) + small_margin;
  if (match.sides.back().face.empty()) return layout;
  const float face = is_beside ? 54 : 36;
  layout.face =
      around({layout.wells[1].centre().x, floor - other * (rows + 2) - face / 2}, 2 * face, face);
  if (!is_beside) layout.previews.h -= face;
  return layout;
}

/// The clock, and either the latest clear or the first figures.
void draw_top_line(Surface& canvas, Rect line, const presenter::MatchView& match) {
  const presenter::Side& side = match.sides.front();
  const float y = line.centre().y;
  canvas.text(match.clock.text, {line.right(), y}, {17, theme::text, Align::right, Weight::bold});
  const float clock_width = objective_of(match.rules).ranks_by_time() ? 76 : 50;
  const auto write = [&](const std::string& text, const TextStyle& style, float space) {
    const float width = canvas.width_of(text, style);
    if (width <= line.w - clock_width) canvas.text(text, {line.x, y}, style);
    line = {line.x + width + space, line.y, line.w - width - space, line.h};
  };
  for (const presenter::Announcement& callout : side.callouts) {
    write(callout.with_count(),
          {15, colour_of(callout.tone).faded(callout.opacity), Align::left, Weight::bold}, 8);
  }
  for (std::size_t i = 0;
       side.callouts.empty() && i < std::min<std::size_t>(side.figures.size(), 3); ++i) {
    const auto& [label, text, tone] = side.figures[i];
    const TextStyle label_style{11, theme::dim, Align::left, Weight::bold};
    const TextStyle figure{15, side.is_own ? colour_of(tone) : accents[0], Align::left,
                           Weight::bold};
    // A label must not stand without its figure.
    if (canvas.width_of(label, label_style) + 4 + canvas.width_of(text, figure) >
        line.w - clock_width)
      break;
    write(label, label_style, 4);
    write(text, figure, 12);
  }
}

}  // namespace

void draw_small_match(const Stage& stage, const presenter::MatchView& match, bool is_under_card) {
  if (match.champion) return draw_champion(stage, stage.canvas.bounds(), *match.champion);
  if (match.sides.size() == 2 && !match.sides.front().is_own)
    return draw_small_duel(stage, match, is_under_card);
  Surface& canvas = stage.canvas;
  const SmallLayout layout = layout_of(canvas, match);
  draw_small_previews(canvas, layout.previews, match, match.sides.front());
  draw_icon(canvas, match.sides.back().face, layout.face);
  for (std::size_t place = 0; place < match.sides.size(); ++place) {
    const presenter::Side& side = match.sides[place];
    const Rect well = layout.wells.at(place);
    const float cell = well.w / match.rules.width;
    const bool is_tiny = well.w < 100;
    canvas.describe("well", well, side.name);
    FieldView{stage, shaken(stage, well, side.effects), cell, accents.at(place),
              side,  is_tiny ? 6 : small_meter}
        .draw(match.tick);
    const bool has_wins = match.sides.size() == 2 && !side.name.empty() && !match.has_aside;
    std::string rest = has_wins ? "  " + side.wins_figure.text : "";
    if (!side.badge.empty()) rest += " · " + side.badge;
    const TextStyle style{is_tiny ? 12.F : 15.F, accents.at(place), Align::centre, Weight::bold};
    draw_name_with_mark(
        canvas, side,
        shortened(canvas, side.name, rest, style, well.w + 14 - weak_link_width(side, style)),
        {well.centre().x - 2, well.bottom() + name_line / 2 + 2}, style);
    draw_garbage_count(canvas, well, side.garbage_count);
    if (side.banner && !is_tiny)
      draw_banner(stage, well, *side.banner, is_under_card && !match.has_aside);
  }
  const Rect own = layout.wells[0];
  const float right = std::max(layout.previews.right(), layout.wells[1].right());
  const float top = own.y - headroom * own.w / match.rules.width - top_line;
  if (!match.has_aside)
    draw_top_line(canvas, {own.x - small_meter, top, right - own.x + small_meter, top_line}, match);
  draw_attacks(stage, match, layout.wells);
}

}  // namespace rowduel::art
