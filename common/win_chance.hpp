#pragma once

#include <array>
#include <deque>

#include "common/board_state.hpp"
#include "common/rules.hpp"
#include "common/seat.hpp"

namespace rowduel {

/// Returns how far up the field the stack would be if its waiting garbage rose. The top is 1.
float reach_of(const BoardState& board);

/// Follows one round of a duel, and estimates each player's chance of taking it from what a
/// spectator can see. It is a logistic model, fitted on bots by tests/bench/chance_bench.cpp.
class WinChance {
 public:
  /// These name the figures, in order. Plain height is not one: bots attack well from a tall, clean
  /// stack, so it would count in a player's favour.
  static constexpr std::array figure_names{
      "nearness_to_top", "waiting_garbage", "rows_with_holes", "recent_pace", "pace",
      "recent_attack"};
  using Figures = std::array<double, figure_names.size()>;

  explicit WinChance(Preset preset) : preset_(preset) {}

  /// Call this at least once a second. The round need not be followed from its start.
  void note(const BoardState& a, const BoardState& b, Tick tick);

  /// This runs from 0 to 1.
  double of(Seat seat) const { return seat == Seat::a ? chance_of_a_ : 1 - chance_of_a_; }
  /// Returns the tick at which that player's chance began its steepest rise so far.
  Tick turning_point_for(Seat seat) const { return steepest_rises_[seat].from; }
  /// Returns seat a's figures less seat b's, which is what the model weighs.
  const Figures& lead_of_a() const { return lead_of_a_; }

 private:
  struct Totals {
    int pieces = 0;
    int attack = 0;
  };

  struct Sample {
    Tick tick = 0;
    PerSeat<Totals> totals;
    double chance_of_a = 0.5;
  };

  struct Rise {
    Tick from = 0;
    double size = 0;
  };

  Figures figures_of(const BoardState& board, Seat seat, Tick tick) const;
  void look_for_turning_point();

  Preset preset_;
  /// There is one for each of the last few seconds, oldest first.
  std::deque<Sample> samples_{Sample{}};
  Figures lead_of_a_{};
  double chance_of_a_ = 0.5;
  PerSeat<Rise> steepest_rises_;
};

}  // namespace rowduel
