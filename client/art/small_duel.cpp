#include <algorithm>
#include <cmath>

#include "client/art/broadcast.hpp"
#include "client/art/field.hpp"
#include "client/art/match.hpp"
#include "client/art/pictures.hpp"
#include "client/art/side.hpp"
#include "client/art/small_parts.hpp"

namespace rowduel::art {
namespace {

/// The scoreboard has the names, the wins, and under those the bar of the chance.
constexpr float scoreboard_height = 58;
constexpr float chance_bar_height = 14;
constexpr float clock_half_width = 34;
constexpr float strip_height = 38;
constexpr float callout_height = 18;
constexpr Vec figure_size{50, 32};
constexpr float figure_column = 74;
/// A narrow field still needs room for its name and previews.
constexpr float least_side_width = 166;
constexpr TextStyle small_caption{10, theme::dim, Align::centre, Weight::bold};

/// Where one side's things go.
struct DuelLayout {
  Rect whole;
  Rect well;
  /// The previews are over the well and the figures under it. Otherwise both are beside it.
  bool is_upright = false;
};

/// Takes whichever arrangement gives the larger cells.
DuelLayout duel_layout_of(const Surface& canvas, const Rules& rules, std::size_t place) {
  const Rect all = canvas.bounds();
  constexpr Vec beside{small_meter + figure_column + preview_width + small_margin,
                       scoreboard_height + callout_height + 4};
  constexpr Vec upright{small_meter + 3, beside.y + strip_height + figure_size.y};
  const auto cell_with = [&](Vec trimmings) {
    return canvas.whole_pixels(std::min((all.w / 2 - 10 - trimmings.x) / rules.width,
                                        (all.h - trimmings.y) / (rules.height + headroom)));
  };
  const bool is_upright = cell_with(upright) > cell_with(beside);
  const Vec trimmings = is_upright ? upright : beside;
  const float cell = cell_with(trimmings);

  const Vec field{cell * rules.width, cell * rules.height};
  const float width = std::min(std::max(field.x + trimmings.x, least_side_width), all.w / 2 - 4);
  const float from_centre = std::min(all.w / 4, width / 2 + 20);
  const Rect whole = around({all.centre().x + (place == 0 ? -from_centre : from_centre), all.h / 2},
                            width, field.y + headroom * cell + trimmings.y);
  const float left = whole.centre().x - (field.x + trimmings.x) / 2 + small_meter;
  const float top = whole.y + scoreboard_height + headroom * cell;
  return {whole,
          {left + (is_upright ? 0 : figure_column), top + (is_upright ? strip_height : 0), field.x,
           field.y},
          is_upright};
}

/// The name and the wins stand at the outer edge, to leave the middle to the clock.
void draw_score(Surface& canvas, Rect whole, const presenter::MatchView& match, std::size_t place) {
  const presenter::Side& side = match.sides[place];
  const Align align = place == 0 ? Align::left : Align::right;
  const float edge = place == 0 ? whole.x + 2 : whole.right() - 2;
  const float room = std::abs(canvas.bounds().centre().x - edge) - clock_half_width;
  const TextStyle style{16, accents.at(place), align, Weight::bold};
  draw_name_with_mark(canvas, side,
                      shortened(canvas, side.name, "", style, room - weak_link_width(side, style)),
                      {edge, whole.y + 12}, style);
  const float used = draw_wins(canvas, match, side, {edge, whole.y + 31}, align, 0.75F) + 2;
  const std::string point = match.broadcast ? match.broadcast->points.at(place) : "";
  canvas.text(point.empty() ? side.streak : point,
              {edge + (place == 0 ? used : -used), whole.y + 31},
              {11, theme::gold, align, Weight::bold, std::max(1.F, room - used)});
}

/// The held piece, and beside it as many of the next ones as fit.
void draw_strip(Surface& canvas, Rect area, const presenter::MatchView& match,
                const std::optional<BoardState>& board) {
  constexpr float tile = 8;
  constexpr float step = 38;
  const auto draw_box = [&](const std::string& label, float width) {
    const Rect box{area.x, area.y, width, area.h};
    canvas.rounded(box, 6, theme::night.mixed(theme::well, 0.5F));
    canvas.text(label, {box.centre().x, box.y + 8}, small_caption);
    area = {box.right() + 3, area.y, area.w - width - 3, area.h};
    return Vec{box.centre().x, box.y + 25};
  };
  if (match.rules.hold) {
    const Vec at = draw_box(match.hold_label, step + 6);
    if (board && board->hold)
      draw_piece(canvas, *board->hold, at, tile, theme::white.faded(board->hold_used ? 0.35F : 1));
  }
  const int slots = std::clamp<int>(static_cast<int>(area.w / step), 1, preview_count);
  const Vec middle = draw_box(match.next_label, area.w);
  for (int i = 0; board && i < slots && i < std::ssize(board->next); ++i)
    draw_piece(canvas, board->next[i], {middle.x + step * (i - (slots - 1) / 2.F), middle.y}, tile);
}

/// As many as fit: in a row at the foot of the side, or in a column beside the well.
void draw_small_figures(Surface& canvas, const DuelLayout& layout, const presenter::Side& side) {
  const auto& [whole, well, is_upright] = layout;
  const float fitting = is_upright ? whole.w / figure_size.x : well.h / figure_size.y;
  const std::size_t count = std::min(side.figures.size(), static_cast<std::size_t>(fitting));
  const Align align = is_upright ? Align::centre : Align::right;
  const float width = is_upright ? whole.w / std::max<std::size_t>(count, 1) : figure_column - 4;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec at = is_upright ? Vec{whole.x + (i + 0.5F) * width, whole.bottom() - figure_size.y}
                              : Vec{well.x - small_meter - small_margin,
                                    well.bottom() - (count - i) * figure_size.y};
    const presenter::Labelled& figure = side.figures[i];
    canvas.text(figure.label, {at.x, at.y + 7}, {10, theme::dim, align, Weight::bold, width - 2});
    canvas.text(figure.text, {at.x, at.y + 22},
                {15, colour_of(figure.tone), align, Weight::bold, width - 2});
  }
}

/// In a line under the well, where they never cover the stack.
void draw_small_callouts(Surface& canvas, const DuelLayout& layout, const presenter::Side& side) {
  Vec at{layout.well.x - small_meter, layout.well.bottom() + 4 + callout_height / 2};
  for (const presenter::Announcement& callout : side.callouts) {
    const TextStyle style{12, colour_of(callout.tone).faded(callout.opacity), Align::left,
                          Weight::bold};
    const float width = canvas.width_of(callout.with_count(), style);
    if (at.x + width > layout.whole.right()) continue;
    canvas.text(callout.with_count(), at, style);
    at.x += width + small_margin;
  }
}

}  // namespace

void draw_small_duel(const Stage& stage, const presenter::MatchView& match, bool is_under_card) {
  Surface& canvas = stage.canvas;
  const std::array layouts{duel_layout_of(canvas, match.rules, 0),
                           duel_layout_of(canvas, match.rules, 1)};
  for (std::size_t place = 0; place < layouts.size(); ++place) {
    const presenter::Side& side = match.sides[place];
    const auto& [whole, well, is_upright] = layouts.at(place);
    canvas.describe("well", well, side.name);
    draw_score(canvas, whole, match, place);
    if (is_upright) {
      draw_strip(canvas, {whole.x, whole.y + scoreboard_height, whole.w, strip_height - 2}, match,
                 side.board);
    } else {
      draw_small_previews(canvas,
                          {well.right() + small_margin + 2, well.y - 2, preview_width - 2, well.h},
                          match, side);
    }
    FieldView{stage,
              shaken(stage, well, side.effects),
              well.w / match.rules.width,
              accents.at(place),
              side,
              small_meter}
        .draw(match.tick);
    draw_garbage_count(canvas, {well.x + 12, well.y + 10, well.w, well.h}, side.garbage_count);
    draw_small_figures(canvas, layouts.at(place), side);
    draw_small_callouts(canvas, layouts.at(place), side);
    if (side.banner) draw_banner(stage, well, *side.banner, is_under_card);
  }
  const Vec top{canvas.bounds().centre().x, layouts[0].whole.y};
  canvas.text(match.clock.text, {top.x, top.y + 12},
              {18, theme::text, Align::centre, Weight::bold, 2 * clock_half_width});
  canvas.text(match.round, {top.x, top.y + 31}, small_caption);
  draw_attacks(stage, match, {layouts[0].well, layouts[1].well});
  if (!match.broadcast) return;
  const Rect left = layouts[0].whole;
  const float width = layouts[1].whole.right() - left.x;
  if (match.broadcast->chance) {
    draw_chance_bar(canvas, {left.x, left.y + 41, width, chance_bar_height},
                    *match.broadcast->chance);
  }
  if (match.broadcast->opening)
    draw_opening(canvas, match, {left.x, layouts[0].well.bottom() - 100, width, 100});
}

}  // namespace rowduel::art
