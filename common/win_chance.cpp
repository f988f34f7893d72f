#include "common/win_chance.hpp"

#include <cmath>

namespace rowduel {
namespace {

/// A player's recent pace is that of this many seconds.
constexpr std::size_t recent_seconds = 15;
/// A turning point is the greatest change over this many seconds.
constexpr std::size_t turning_seconds = 3;

/// Each figure has a weight for each `Preset`.
constexpr std::array<std::array<double, 3>, WinChance::figure_names.size()> weights{{
#include "common/win_chance_weights.def"
}};

/// Counts the rows that have an empty cell under a filled one, which makes them slow to clear.
int rows_with_holes(const Field& field) {
  int rows = 0;
  Columns above = 0;
  for (int y = field.stack_height(); y-- > 0; above |= field.row(y))
    rows += (above & ~field.row(y)) != 0 ? 1 : 0;
  return rows;
}

/// A second is added, so that the first moments of a round give no wild figure.
double rate(int count, Tick ticks) {
  return (count + 0.5) / (static_cast<double>(ticks) / ticks_per_second + 1);
}

}  // namespace

float reach_of(const BoardState& board) {
  return (board.field.stack_height() + static_cast<float>(board.incoming.size())) /
         board.field.height();
}

WinChance::Figures WinChance::figures_of(const BoardState& board, Seat seat, Tick tick) const {
  const double rows = board.field.height();
  const Totals before = samples_.front().totals[seat];
  const Tick recent = std::max<Tick>(0, tick - samples_.front().tick);
  return {std::pow(std::min(reach_of(board), 1.25F), 4),
          static_cast<double>(board.incoming.size()) / rows,
          rows_with_holes(board.field) / rows,
          std::log(rate(std::max(0, board.pieces - before.pieces), recent)),
          std::log(rate(board.pieces, tick)),
          std::sqrt(rate(std::max(0, board.attack - before.attack), recent))};
}

void WinChance::note(const BoardState& a, const BoardState& b, Tick tick) {
  if (a.lost || b.lost) {
    chance_of_a_ = a.lost == b.lost ? 0.5 : a.lost ? 0 : 1;
    // A knockout that came out of nowhere is itself the turning point.
    return look_for_turning_point();
  }
  const Figures of_a = figures_of(a, Seat::a, tick);
  const Figures of_b = figures_of(b, Seat::b, tick);
  double log_odds = 0;
  for (std::size_t index = 0; index < weights.size(); ++index) {
    lead_of_a_.at(index) = of_a.at(index) - of_b.at(index);
    log_odds += lead_of_a_.at(index) * weights.at(index).at(static_cast<std::size_t>(preset_));
  }
  chance_of_a_ = 1 / (1 + std::exp(-log_odds));

  if (tick / ticks_per_second <= samples_.back().tick / ticks_per_second) return;
  samples_.push_back({tick, {{a.pieces, a.attack}, {b.pieces, b.attack}}, chance_of_a_});
  if (samples_.size() > recent_seconds) samples_.pop_front();
  look_for_turning_point();
}

void WinChance::look_for_turning_point() {
  const Sample& earlier =
      samples_[samples_.size() - 1 - std::min(turning_seconds, samples_.size() - 1)];
  const double change = chance_of_a_ - earlier.chance_of_a;
  Rise& steepest = steepest_rises_[change > 0 ? Seat::a : Seat::b];
  if (std::abs(change) > steepest.size) steepest = {earlier.tick, std::abs(change)};
}

}  // namespace rowduel
