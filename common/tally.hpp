#pragma once

#include "common/board_state.hpp"

namespace rowduel {

/// Counts the kinds of clear that a board has made.
struct Tally {
  int singles = 0;
  int doubles = 0;
  int triples = 0;
  int fours = 0;
  /// A spin that clears is counted here, and not by its rows.
  int spins = 0;
  int all_clears = 0;
  /// Two clears in a row are a combo of 1. They are counted even where they earn nothing.
  int best_combo = 0;
  /// This counts the clears that came straight after another.
  int combo_clears = 0;
  int garbage_cleared = 0;

  Tally& operator+=(const Tally& more);
  bool operator==(const Tally&) const = default;
};

/// Keeps the tally of one board through one round.
class TallyKeeper {
 public:
  explicit TallyKeeper(const BoardState& start);

  /// Call this at least once after each lock.
  void watch(const BoardState& board);
  Tally tally(const BoardState& board) const;

 private:
  Tally tally_;
  int starting_garbage_;
  int pieces_ = 0;
  int clears_in_a_row_ = 0;
};

}  // namespace rowduel
