#include "client/art/grid.hpp"

#include <cmath>

#include "client/art/broadcast.hpp"
#include "client/art/match.hpp"
#include "client/art/small_parts.hpp"

namespace rowduel::art {
namespace {

using presenter::GridView;

/// A tile's parts are measured for this size, and then scaled.
constexpr Vec usual_tile{290, 320};
constexpr float ticker_height = 36;
constexpr Time ticker_page_time = 4s;

/// Draws each run of like cells as one rectangle.
void draw_stack_shape(Surface& canvas, Rect well, const Field& field, Colour colour) {
  const float cell = well.w / field.width();
  const auto colour_at = [&](Point at) -> const Colour* {
    const Tile tile = field.at(at);
    return tile == Tile::empty ? nullptr : tile == Tile::garbage ? &theme::line : &colour;
  };
  for (int y = 0; y < std::min(field.stack_height(), field.height()); ++y) {
    for (int x = 0, end = 0; x < field.width(); x = end) {
      const Colour* run = colour_at({x, y});
      while (end < field.width() && colour_at({end, y}) == run) ++end;
      if (run != nullptr)
        canvas.fill({well.x + x * cell, well.bottom() - (y + 1) * cell, (end - x) * cell, cell},
                    *run);
    }
  }
}

void draw_small_board(Surface& canvas, Rect area, const proto::GridBoard& board, Colour colour) {
  const Field& field = board.field;
  const float cell =
      canvas.whole_pixels(std::min(area.w / (field.width() + 1), area.h / field.height()));
  const Rect well = around(area.centre(), cell * field.width(), cell * field.height());
  canvas.fill(well, theme::well);
  draw_stack_shape(canvas, well, field, colour);
  if (board.piece) {
    for (const Point at : board.piece->cells()) {
      if (at.y < field.height())
        canvas.fill({well.x + at.x * cell, well.bottom() - (at.y + 1) * cell, cell, cell},
                    theme::white);
    }
  }
  const float waiting = std::min(board.incoming, field.height()) * cell;
  if (waiting > 0)
    canvas.fill({well.x - cell / 2, well.bottom() - waiting, cell / 2, waiting}, theme::gold);
}

void draw_tile(Surface& canvas, Rect area, const GridView::Tile& tile) {
  const float zoom = std::min(area.w / usual_tile.x, area.h / usual_tile.y);
  const auto style = [zoom](float size, Colour colour, float max_width) {
    return TextStyle{std::round(size * zoom), colour, Align::centre, Weight::bold, max_width};
  };
  canvas.fill(area, theme::panel);
  if (tile.is_match_point) canvas.outline(area, 0, 3, theme::gold);
  canvas.text(tile.caption, {area.centre().x, area.y + 14 * zoom},
              style(15, tile.is_match_point ? theme::gold : theme::dim, area.w - 12));
  canvas.text(tile.score, {area.centre().x, area.y + 41 * zoom}, style(30, theme::white, area.w));
  if (tile.chance)
    draw_chance_bar(canvas, {area.x + 8, area.y + 62 * zoom, area.w - 16, std::min(11.F, 7 * zoom)},
                    *tile.chance);
  for (std::size_t place = 0; place < 2; ++place) {
    const Rect half{area.x + 4 + place * (area.w / 2 - 4), area.y + 76 * zoom, area.w / 2 - 4,
                    area.h - 108 * zoom};
    const TextStyle name = style(20, accents.at(place), half.w);
    canvas.text(shortened(canvas, tile.names.at(place), "", name, half.w - 6),
                {half.centre().x, area.bottom() - 16 * zoom}, name);
    if (!tile.boards.empty()) draw_small_board(canvas, half, tile.boards[place], accents.at(place));
    if (tile.banners.at(place).empty()) continue;
    canvas.fill(around(half.centre(), half.w, 34 * zoom), theme::gold);
    canvas.text(tile.banners.at(place), half.centre(), style(20, theme::night, half.w));
  }
}

/// The lines are shown a screenful at a time. They do not scroll, since text that stands still is
/// easier to read.
void draw_ticker(const Stage& stage, Rect area, const std::vector<std::string>& lines) {
  const TextStyle style{20, theme::text, Align::centre, Weight::bold, area.w};
  std::vector<std::string> pages;
  for (const std::string& line : lines) {
    const std::string longer = pages.empty() ? line : pages.back() + "    |    " + line;
    if (!pages.empty() && stage.canvas.width_of(longer, style) <= area.w - 20) {
      pages.back() = longer;
    } else {
      pages.push_back(line);
    }
  }
  stage.canvas.fill(area, theme::raised);
  stage.canvas.text(pages[stage.now / ticker_page_time % pages.size()], area.centre(), style);
}

}  // namespace

std::vector<Rect> draw_grid(const Stage& stage, Rect area, const GridView& grid) {
  Surface& canvas = stage.canvas;
  const int count = static_cast<int>(grid.tiles.size());
  if (count == 0) {
    canvas.text(grid.if_empty, area.centre(),
                {26, theme::dim, Align::centre, Weight::bold, area.w});
    return {};
  }
  if (!grid.ticker.empty()) {
    area.h -= ticker_height;
    draw_ticker(stage, {area.x + 4, area.bottom() + 2, area.w - 8, ticker_height - 4}, grid.ticker);
  }

  const auto rows_for = [count](int columns) { return (count + columns - 1) / columns; };
  const auto zoom_with = [&](int columns) {
    return std::min(area.w / columns / usual_tile.x, area.h / rows_for(columns) / usual_tile.y);
  };
  int columns = 1;
  for (int more = 2; more <= count; ++more) {
    if (zoom_with(more) > zoom_with(columns)) columns = more;
  }
  const Vec size{std::min(area.w / columns, 1.2F * usual_tile.x * zoom_with(columns)),
                 usual_tile.y * zoom_with(columns)};
  const Rect all = around(area.centre(), size.x * columns, size.y * rows_for(columns));
  std::vector<Rect> places;
  for (const GridView::Tile& tile : grid.tiles) {
    const std::size_t row = places.size() / columns;
    const std::size_t column = places.size() % columns;
    const Rect place =
        Rect{all.x + column * size.x, all.y + row * size.y, size.x, size.y}.grown(-4);
    draw_tile(canvas, place, tile);
    if (grid.selected == places.size()) canvas.outline(place.grown(3), 4, 3, theme::white);
    places.push_back(place);
  }
  return places;
}

}  // namespace rowduel::art
