#include "client/presenter/game/summary.hpp"

#include <algorithm>

#include "client/words/game_words.hpp"

namespace rowduel::presenter {

Summary summary_of(const proto::Summary& summary, int field_height, Seat first,
                   const client::Catalogue& say) {
  const double elapsed =
      static_cast<double>(std::max(summary.ticks, seconds(1))) / ticks_per_second;
  const bool is_rated = summary.seats.a && summary.seats.a->rating;
  Summary view{.labels = {say("hud.lines"), say("summary.attack"), say("hud.pace")},
               .heights_label = say("summary.heights", client::clock_text(summary.ticks, false))};
  if (is_rated) view.labels.push_back(say("column.rating"));
  for (const Seat seat : {first, other(first)}) {
    const std::optional<proto::SeatSummary>& totals = summary.seats[seat];
    if (!totals) continue;
    Summary::Side side{totals->name,
                       {std::to_string(totals->lines), std::to_string(totals->attack),
                        fmt::format("{:.2f}", totals->pieces / elapsed)}};
    if (is_rated) {
      side.figures.push_back(
          fmt::format("{} ({:+})", totals->rating.value_or(0), totals->rating_change.value_or(0)));
    }
    for (const int height : totals->heights) {
      side.heights.push_back(static_cast<float>(std::min(height, field_height)) / field_height);
    }
    view.sides.push_back(std::move(side));
  }
  if (view.sides.size() == 1) {
    // A solo game has nobody to attack.
    view.labels.erase(view.labels.begin() + 1);
    view.sides.front().figures.erase(view.sides.front().figures.begin() + 1);
  }
  return view;
}

}  // namespace rowduel::presenter
