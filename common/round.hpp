#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/board.hpp"
#include "common/dealer.hpp"
#include "common/garbage.hpp"
#include "common/objective.hpp"
#include "common/tally.hpp"

namespace rowduel {

// A paced board's clock may be this far from the round's.
constexpr Tick max_lag = 30;
constexpr Tick max_lead = 6;

/// Runs the boards of one round: deals their pieces, passes the garbage and says who won.
class Round {
 public:
  /// A `paced` seat's board follows the stamps on its inputs; the others keep the round's time.
  Round(const Rules& rules, std::uint64_t seed, int number, PerSeat<bool> paced = {});

  Tick tick() const { return tick_; }
  std::span<const Seat> seats() const { return seats_for(static_cast<int>(sides_.size())); }
  const Board& board(Seat seat) const { return side(seat).board; }
  Tally tally(Seat seat) const { return side(seat).clears.tally(board(seat).state()); }
  std::optional<Verdict> verdict() const;
  /// Returns the next tick at which `advance_to` has anything to do.
  Tick next_deadline() const;

  /// Returns a seat's position, with the pieces to come, for another game to start from.
  Setup position_of(Seat seat) const;

  /// Returns the next `count` pieces after a seat's previews.
  std::vector<Kind> pieces_after_previews(Seat seat, std::size_t count) const;

  /// One long step gives the same game as many short ones. Time stops at the verdict.
  void advance_to(Tick tick);
  /// Runs one board to `stamp`, as far as its owner is allowed to choose.
  void advance_board(Seat seat, Tick stamp);
  /// With no stamp, the action happens now.
  void apply(Seat seat, Action action, std::optional<Tick> stamp = std::nullopt);
  /// Does the second half of `apply`, for a caller that has run the board on by itself.
  void apply_at_own_clock(Seat seat, Action action);
  /// Queues garbage, as a clear by the other seat does. Returns the rows that got through.
  int attack(Seat target, int rows);

 private:
  struct Side {
    Board board;
    Dealer dealer;
    GarbageMaker garbage;
    GarbageMaker dig_rows;
    Tick allowed_lag;
    TallyKeeper clears{board.state()};
  };

  const Side& side(Seat seat) const { return sides_[static_cast<std::size_t>(seat)]; }
  Side& side(Seat seat) { return sides_[static_cast<std::size_t>(seat)]; }

  void run_board(Seat seat, Tick tick);
  void serve(Seat seat);

  std::vector<Side> sides_;
  Objective objective_;
  Tick tick_ = 0;
};

}  // namespace rowduel
