#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/bot/flaws.hpp"
#include "common/bot/search.hpp"

namespace rowduel::bot {

/// A mistake is a move with a flaw that cost something.
struct Mistake {
  /// This is an index into the pieces that were reviewed.
  std::size_t piece = 0;
  Flaw flaw = Flaw::makes_hole;
  /// For wasted presses, this is where the piece went.
  Piece better;
  /// The cost is in lines: to the search, the move is as bad as this many rows of garbage.
  double cost = 0;
};

/// A habit is all the mistakes of a game that have one flaw.
struct Habit {
  Flaw flaw = Flaw::makes_hole;
  int count = 0;
  double cost = 0;
  /// This is its part of what all the mistakes cost, from 0 to 1.
  double share = 0;
};

/// Reviews a game a piece at a time, so that a screen can go on drawing.
class Coach {
 public:
  static constexpr std::size_t max_mistakes = 5;

  /// `pieces` must outlive it.
  Coach(Rules rules, std::span<const PlayedPiece> pieces)
      : rules_(std::move(rules)), pieces_(pieces) {}

  void review_next();
  std::size_t reviewed() const { return reviewed_; }
  bool is_done() const { return reviewed_ == pieces_.size(); }
  /// Returns the habit that has cost most so far, if there has been a mistake.
  std::optional<Habit> habit() const;
  /// Returns the worst example of that habit, and then the costliest of the other mistakes.
  std::vector<Mistake> mistakes() const;

 private:
  Rules rules_;
  std::span<const PlayedPiece> pieces_;
  std::size_t reviewed_ = 0;
  std::vector<Mistake> found_;
};

/// Returns where the coach would put the piece in play, or the one that hold would bring.
std::optional<Piece> hint_for(const Rules& rules, const BoardState& board);

}  // namespace rowduel::bot
