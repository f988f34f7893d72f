#include "client/gui/game/summary_view.hpp"

#include "client/core/game_words.hpp"

namespace rowduel::gui {
namespace {

constexpr float figure_row_height = 25;
constexpr float graph_height = 92;

struct SideSummary {
  proto::SeatSummary totals;
  Colour colour;
  std::vector<std::string> figures;
};

std::vector<std::string> figures_of(const proto::SeatSummary& totals, Tick ticks) {
  const double elapsed = static_cast<double>(std::max(ticks, seconds(1))) / ticks_per_second;
  std::vector<std::string> figures{std::to_string(totals.lines), std::to_string(totals.attack),
                                   fmt::format("{:.2f}", totals.pieces / elapsed)};
  if (totals.rating)
    figures.push_back(fmt::format("{} ({:+})", *totals.rating, totals.rating_change.value_or(0)));
  return figures;
}

void draw_heights(Canvas& canvas, Rect plot, const SideSummary& side, int field_height) {
  const std::vector<int>& heights = side.totals.heights;
  const auto point = [&](std::size_t i) {
    return Vec{plot.x + plot.w * i / (heights.size() - 1),
               plot.bottom() - plot.h * std::min(heights[i], field_height) / field_height};
  };
  for (std::size_t i = 1; i < heights.size(); ++i)
    canvas.stroke(point(i - 1), point(i), 2, side.colour);
}

}  // namespace

Figure summary_figure(const proto::Summary& summary, int field_height, Seat left,
                      const client::Catalogue& say) {
  std::vector<SideSummary> sides;
  for (const Seat seat : {left, other(left)}) {
    if (!summary.seats[seat]) continue;
    sides.push_back({*summary.seats[seat], seat == left ? theme::cyan : theme::coral,
                     figures_of(*summary.seats[seat], summary.ticks)});
  }
  if (sides.empty()) return {};
  const std::array labels{say("hud.lines"), say("summary.attack"), say("hud.pace"),
                          say("column.rating")};
  const std::string graph_label = say("summary.heights", client::clock_text(summary.ticks, false));
  const float rows_height = sides.front().figures.size() * figure_row_height;

  // The result of a match that the player missed comes without heights.
  const bool has_graph = !sides.front().totals.heights.empty();

  const auto draw = [=](Canvas& canvas, Rect area) {
    const bool is_duel = sides.size() == 2;
    const auto y_of = [&](std::size_t row) { return area.y + (row + 0.5F) * figure_row_height; };
    for (std::size_t row = 0; row < sides.front().figures.size(); ++row) {
      canvas.text(labels[row], {is_duel ? area.centre().x : area.x + 4, y_of(row)},
                  {14, theme::dim, is_duel ? Align::centre : Align::left, Weight::bold});
    }
    const Rect graph{area.x, area.y + rows_height + 6, area.w, graph_height};
    if (has_graph) {
      canvas.rounded(graph, 8, theme::well);
      canvas.text(graph_label, {graph.x + 10, graph.y + 13}, {14, theme::dim.faded(0.8F)});
    }
    for (const SideSummary& side : sides) {
      const bool is_left = is_duel && &side == &sides.front();
      for (std::size_t row = 0; row < side.figures.size(); ++row) {
        canvas.text(side.figures[row], {is_left ? area.x + 4 : area.right() - 4, y_of(row)},
                    {19, side.colour, is_left ? Align::left : Align::right, Weight::bold});
      }
      draw_heights(canvas, {graph.x + 10, graph.y + 26, graph.w - 20, graph.h - 34}, side,
                   field_height);
    }
  };
  return {rows_height + (has_graph ? 6 + graph_height : 0), draw};
}

}  // namespace rowduel::gui
