#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/bot/search.hpp"

namespace rowduel::client {

/// The chooser named no move that can be played. It can still play another round.
class NoLegalMove : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Decides where pieces go: our search, or someone else's program. One that cannot go on throws
/// std::runtime_error, with a line for the user.
class MoveChooser {
 public:
  virtual ~MoveChooser() = default;

  /// Throws if it cannot play by these rules. Any thread may ask.
  virtual void check(const Rules& /*rules*/) const {}
  /// Where the piece in play, or the one that hold would bring, should lock: best first. Empty if
  /// it sees no hope. This takes a while.
  virtual std::vector<Piece> choose(const Rules& rules, const BoardState& board) = 0;
  /// From any thread: makes a `choose` that is stuck return or throw. The chooser is then spent.
  virtual void interrupt() {}
};

class SearchChooser final : public MoveChooser {
 public:
  /// With no weights, it plays each preset by that preset's own.
  SearchChooser(bot::Skill skill, std::uint64_t seed, std::optional<bot::Weights> weights = {})
      : skill_(skill), weights_(weights), random_(seed, 0) {}

  std::vector<Piece> choose(const Rules& rules, const BoardState& board) override;

 private:
  bot::Skill skill_;
  std::optional<bot::Weights> weights_;
  Random random_;
};

}  // namespace rowduel::client
