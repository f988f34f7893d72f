#pragma once

#include "client/core/controller.hpp"

namespace rowduel::client {

/// Counts a player's key presses, and those that a piece did not need. Only the client can: the
/// server cannot tell a press from a repeat.
class Technique {
 public:
  /// Call before each action, and whenever else the board may have changed.
  void watch(const BoardState& board, KickRule kicks);
  /// The board has been replaced, as by an undo. The totals go on, unless it is a new one.
  void start_from(const BoardState& board);
  void note(const TimedAction& timed);

  double keys_per_piece() const { return pieces_ == 0 ? 0 : static_cast<double>(keys_) / pieces_; }
  /// Presses beyond `fewest_presses`. A piece that was soft-dropped has none.
  int faults() const { return faults_; }

 private:
  /// For the piece in play.
  struct Presses {
    int all = 0;
    /// Shifts and turns, since any hold.
    int moves = 0;
    bool has_soft_dropped = false;
  };

  int pieces_ = 0;
  int keys_ = 0;
  int faults_ = 0;
  Presses presses_;
  /// Of the board, as last seen.
  int pieces_seen_ = 0;
  Field field_;
  bool was_hold_used_ = false;
};

}  // namespace rowduel::client
