#pragma once

#include <cstdint>
#include <string>

namespace rowduel::sim {

struct Report {
  /// Empty if every check held. It names the seed.
  std::string failure;
  int faults = 0;
  int pauses = 0;
  int forfeits = 0;
  int rows_sent = 0;
  int removals = 0;
  int matches = 0;
  int restarts = 0;
  int walkovers = 0;
};

/// Plays one match, with two players and three spectators, through every kind of network fault.
/// The seed decides everything.
Report simulate(std::uint64_t seed);

/// Has six people send every kind of lobby request through the same
/// faults. They then fall idle, and two newcomers who are ready must still get to play, in a room
/// and in quick match.
Report simulate_lobby(std::uint64_t seed);

/// Runs a whole tournament through those faults, withdrawals, and kills of the server. It must
/// finish by itself, with every match that was told of in it exactly once.
Report simulate_tournament(std::uint64_t seed);

}  // namespace rowduel::sim
