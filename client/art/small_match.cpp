#include <algorithm>

#include "client/art/field.hpp"
#include "client/art/match.hpp"
#include "client/art/pictures.hpp"
#include "client/art/side.hpp"
#include "common/objective.hpp"
#include "proto/text.hpp"

namespace rowduel::art {
namespace {

constexpr float small_margin = 6;
constexpr float small_meter = 10;
constexpr float top_line = 24;
constexpr float name_line = 24;
constexpr float preview_width = 76;
/// Room over a well, in cells, for a piece that has just appeared.
constexpr float headroom = 1.4F;

struct SmallLayout {
  std::array<Rect, 2> wells;
  Rect previews;
};

SmallLayout layout_of(const Surface& canvas, const presenter::MatchView& match) {
  const Rect all = canvas.bounds();
  const auto columns = static_cast<float>(match.rules.width);
  const auto rows = static_cast<float>(match.rules.height);
  const bool is_duel = match.sides.size() == 2;
  const bool is_player = match.sides.front().is_own;
  // Upright, a player's opponent goes under the previews, to leave their own board the width.
  const bool is_beside = is_duel && (!is_player || all.w > all.h);
  const float share = is_beside ? (is_player ? 0.6F : 1) : 0;

  const float trimmings =
      preview_width + (small_meter + 2 * small_margin) * (is_beside ? 2 : 1) + small_margin;
  const float cell =
      canvas.whole_pixels(std::min((all.w - trimmings) / (columns * (1 + share)),
                                   (all.h - top_line - name_line) / (rows + headroom)));
  const float left =
      (all.w - trimmings - cell * columns * (1 + share)) / 2 + small_margin + small_meter;
  const float floor = (all.h + top_line - name_line + cell * (rows + headroom)) / 2;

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
  return layout;
}

/// As many as fit.
void draw_previews(Surface& canvas, Rect area, const presenter::MatchView& match) {
  constexpr float tile = 13;
  constexpr float step = 36;
  const std::optional<BoardState>& board = match.sides.front().board;
  const auto draw_box = [&](const std::string& label, int slots) {
    const Rect box{area.x, area.y, area.w, 24 + step * slots};
    canvas.rounded(box, 8, theme::night.mixed(theme::well, 0.5F));
    canvas.text(label, {box.centre().x, box.y + 12}, {11, theme::dim, Align::centre, Weight::bold});
    area = {area.x, box.bottom() + small_margin, area.w, area.h - box.h - small_margin};
    return Vec{box.centre().x, box.y + 20 + step / 2};
  };
  if (match.rules.hold) {
    const Vec at = draw_box(match.hold_label, 1);
    if (board && board->hold)
      draw_piece(canvas, *board->hold, at, tile, theme::white.faded(board->hold_used ? 0.35F : 1));
  }
  const int slots = std::clamp<int>(static_cast<int>((area.h - 24) / step), 1, preview_count);
  const Vec first = draw_box(match.next_label, slots);
  for (int i = 0; board && i < slots && i < std::ssize(board->next); ++i) {
    draw_piece(canvas, board->next[i], {first.x, first.y + step * i}, tile);
  }
}

/// `name` and then `rest`, with as much of the name as fits in `width`.
std::string shortened(Surface& canvas, const std::string& name, const std::string& rest,
                      const TextStyle& style, float width) {
  std::string text = name + rest;
  for (std::u32string kept = proto::to_code_points(name);
       kept.size() > 1 && canvas.width_of(text, style) > width;) {
    kept.pop_back();
    text = proto::to_utf8(kept) + "…" + rest;
  }
  return text;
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
    if (line.w < 130) break;
    write(side.figures[i].label, {11, theme::dim, Align::left, Weight::bold}, 4);
    write(
        side.figures[i].text,
        {15, side.is_own ? colour_of(side.figures[i].tone) : accents[0], Align::left, Weight::bold},
        12);
  }
}

}  // namespace

void draw_small_match(const Stage& stage, const presenter::MatchView& match, bool is_under_card) {
  Surface& canvas = stage.canvas;
  const SmallLayout layout = layout_of(canvas, match);
  draw_previews(canvas, layout.previews, match);
  for (std::size_t place = 0; place < match.sides.size(); ++place) {
    const presenter::Side& side = match.sides[place];
    const Rect well = layout.wells.at(place);
    const float cell = well.w / match.rules.width;
    const bool is_tiny = well.w < 100;
    canvas.describe("well", well, side.name);
    FieldView{canvas,    shaken(stage, well, side.effects),
              cell,      accents.at(place),
              side,      stage.has_motion,
              stage.now, is_tiny ? 6 : small_meter}
        .draw(match.tick);
    const bool has_wins = match.sides.size() == 2 && !side.name.empty() && !match.has_aside;
    const std::string wins = has_wins ? "  " + side.wins_figure.text : "";
    const TextStyle style{is_tiny ? 12.F : 15.F, accents.at(place), Align::centre, Weight::bold};
    canvas.text(shortened(canvas, side.name, wins, style, well.w + 14),
                {well.centre().x - 2, well.bottom() + name_line / 2 + 2}, style);
    draw_garbage_count(canvas, well, side.garbage_count);
    if (side.banner && !is_tiny)
      draw_banner(stage, well, *side.banner, is_under_card && !match.has_aside);
  }
  const Rect own = layout.wells[0];
  const float right = std::max(layout.previews.right(), layout.wells[1].right());
  const float top = own.y - headroom * own.w / match.rules.width - top_line;
  draw_top_line(canvas, {own.x - small_meter, top, right - own.x + small_meter, top_line}, match);
  draw_attacks(stage, match, layout.wells);
}

}  // namespace rowduel::art
