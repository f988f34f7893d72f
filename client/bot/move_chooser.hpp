#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/bot/search.hpp"
#include "common/bot/styles.hpp"

namespace rowduel::client {

/// The chooser named no move that can be played. It can still play another round.
class NoLegalMove : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Decides where pieces go, by our search or by someone else's program. A chooser that cannot go on
/// throws std::runtime_error, with a message for the user.
class MoveChooser {
 public:
  virtual ~MoveChooser() = default;

  /// Throws if it cannot play by these rules. Any thread may call this.
  virtual void check(const Rules& /*rules*/) const {}
  /// Returns where the piece in play, or the one that hold would bring, should lock, best first.
  /// The list is empty if every move loses. This call is slow.
  virtual std::vector<Piece> choose(const Rules& rules, const BoardState& board) = 0;
  /// Makes a stuck `choose` return or throw, from any thread. The chooser cannot be used again.
  virtual void interrupt() {}
};

class SearchChooser final : public MoveChooser {
 public:
  /// With no weights, it uses the built-in weights of each preset.
  SearchChooser(bot::Skill skill, std::uint64_t seed, std::optional<bot::Weights> weights = {})
      : skill_(skill), weights_(weights), random_(seed, 0) {}
  SearchChooser(bot::Skill skill, std::uint64_t seed, bot::Style style)
      : skill_(skill), style_(style), random_(seed, 0) {}

  std::vector<Piece> choose(const Rules& rules, const BoardState& board) override;

 private:
  bot::Skill skill_;
  std::optional<bot::Weights> weights_;
  bot::Style style_ = bot::Style::all_round;
  Random random_;
};

}  // namespace rowduel::client
