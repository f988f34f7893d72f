#pragma once

#include <optional>
#include <vector>

#include "common/playback.hpp"

namespace rowduel {

struct RoundChances {
  std::optional<Seat> winner;
  /// This is seat a's chance of taking the round, at each second from its start. It is empty unless
  /// the match is a duel.
  std::vector<double> by_second;
  /// The winner began to pull ahead at this tick of the round.
  std::optional<Tick> turning_point;
  /// These are the boards at the round's end.
  std::vector<BoardState> boards;
};

/// Runs a replay, and says for each of its rounds what a spectator was told of who was winning.
std::vector<RoundChances> chances_in(Playback playback);

}  // namespace rowduel
