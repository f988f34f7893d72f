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
};

/// Plays one match, with two players and three spectators, through every kind of network fault.
/// The seed decides everything.
Report simulate(std::uint64_t seed);

}  // namespace rowduel::sim
