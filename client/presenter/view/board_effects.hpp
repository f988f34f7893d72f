#pragma once

#include "client/core/cues.hpp"
#include "client/presenter/view/input.hpp"

namespace rowduel::presenter {

/// When something happened, and how far its animation has come.
class Moment {
 public:
  void start(Time now) { at_ = now; }
  /// From 0 to 1. It is 1 once the animation is over, and if it never began.
  float progress(Time now, Time length, Time delay = {}) const;

 private:
  std::optional<Time> at_;
};

float ease_out(float progress);

/// An attack of at least this many rows gets its own effects and sound.
constexpr int big_attack_rows = 4;
constexpr Time attack_flight_time = std::chrono::milliseconds(420);
constexpr Time flourish_time = std::chrono::milliseconds(800);

/// Rises from 0 to 1 as the stack, with the garbage that waits, nears the top.
float danger_of(const BoardState& board);

/// The recent past of one board. An effect changes how the present state looks, and never delays
/// it.
struct BoardEffects {
  Lock lock;
  Moment locked;
  Clear clear;
  Kind cleared_by = Kind::t;
  Moment cleared;
  int rows_raised = 0;
  Moment raised;
  int rows_cancelled = 0;
  Moment cancelled;
  Moment levelled_up;
  Moment knocked_out;
  /// How many back-to-back bonuses the present run has earned.
  int back_to_backs = 0;
  /// The last big attack that this board sent, and the last that it was sent.
  int rows_sent = 0;
  Moment sent;
  Moment attacked;
  bool is_in_danger = false;
  Moment endangered;
  /// This is what `energy` was just after the last clear.
  float peak_energy = 0;

  void note(const client::Cues& cues, Time now);
  /// Returns whether the board has just come into danger.
  bool note_danger(const BoardState& board, Time now);
  /// Runs from 0 to 1. Each clear adds to it, and it fades in between.
  float energy(Time now) const;
  /// How many cells above its true place a row of the stack is drawn, as it collapses or rises.
  float lift_of_row(int y, Time now) const;
};

}  // namespace rowduel::presenter
