#include "client/gui/views/parts.hpp"

#include "client/art/broadcast.hpp"

namespace rowduel::gui {
namespace {

constexpr float figure_row_height = 25;
constexpr float graph_height = 92;

bool has_graph(const presenter::Summary& summary) {
  return summary.chances || (!summary.sides.empty() && !summary.sides.front().heights.empty());
}

void draw_heights(Canvas& canvas, Rect plot, const std::vector<float>& heights, Colour colour) {
  const auto point = [&](std::size_t i) {
    return Vec{plot.x + plot.w * i / (heights.size() - 1), plot.bottom() - plot.h * heights[i]};
  };
  for (std::size_t i = 1; i < heights.size(); ++i) canvas.stroke(point(i - 1), point(i), 2, colour);
}

}  // namespace

float height_of(const presenter::Summary& summary) {
  return summary.labels.size() * figure_row_height + (has_graph(summary) ? 6 + graph_height : 0);
}

void draw_summary(Canvas& canvas, Rect area, const presenter::Summary& summary) {
  const bool is_duel = summary.sides.size() == 2;
  const auto y_of = [&](std::size_t row) { return area.y + (row + 0.5F) * figure_row_height; };
  for (std::size_t row = 0; row < summary.labels.size(); ++row) {
    canvas.text(summary.labels[row], {is_duel ? area.centre().x : area.x + 4, y_of(row)},
                {14, theme::dim, is_duel ? Align::centre : Align::left, Weight::bold});
  }
  const Rect graph{area.x, area.bottom() - graph_height, area.w, graph_height};
  if (has_graph(summary)) {
    canvas.rounded(graph, 8, theme::well);
    canvas.text(summary.graph_label, {graph.x + 10, graph.y + 13}, {14, theme::dim.faded(0.8F)});
  }
  const Rect plot{graph.x + 10, graph.y + 26, graph.w - 20, graph.h - 34};
  if (summary.chances) art::draw_chance_graph(canvas, plot, *summary.chances);
  for (const presenter::Summary::Side& side : summary.sides) {
    const bool is_first = &side == &summary.sides.front();
    const bool is_left = is_duel && is_first;
    const Colour colour = is_first ? theme::cyan : theme::coral;
    for (std::size_t row = 0; row < side.figures.size(); ++row) {
      canvas.text(side.figures[row], {is_left ? area.x + 4 : area.right() - 4, y_of(row)},
                  {19, colour, is_left ? Align::left : Align::right, Weight::bold});
    }
    draw_heights(canvas, plot, side.heights, colour);
  }
}

void draw_graph(Canvas& canvas, Rect area, const presenter::Graph& graph) {
  canvas.rounded(area, 8, theme::well);
  const Rect inside = area.grown(-14);
  canvas.text(graph.heading, {inside.x, inside.y + 4},
              {17, theme::text, Align::left, Weight::bold, inside.w - 170});
  canvas.text(graph.last.text, {inside.right(), inside.y + 4},
              {17, theme::gold, Align::right, Weight::bold});
  canvas.text(graph.last.label, {inside.right(), inside.bottom() - 2},
              {14, theme::dim, Align::right});
  canvas.text(graph.first.label + "    " + graph.first.text, {inside.x, inside.bottom() - 2},
              {14, theme::dim});
  const Rect plot{inside.x + 6, inside.y + 30, inside.w - 12, inside.h - 56};
  std::optional<Vec> before;
  for (const presenter::Graph::Spot& spot : graph.spots) {
    const Vec at{plot.x + plot.w * spot.x, plot.bottom() - plot.h * spot.y};
    if (before) canvas.stroke(*before, at, 2, theme::cyan);
    canvas.rounded(around(at, 9, 9), 4.5F,
                   &spot == &graph.spots.back() ? theme::gold : theme::cyan);
    before = at;
  }
}

}  // namespace rowduel::gui
