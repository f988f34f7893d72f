#pragma once

#include "common/rules.hpp"
#include "tests/sim/world.hpp"

namespace rowduel::sim {

struct Trial {
  int pieces = 0;
  int corrections = 0;
  int rows_raised = 0;
  /// Once the keys stopped, the predicted board and the server's were the same.
  bool converged = false;
};

/// Two paced players, each with 30 ms of jitter and a clock 0.1% off, play until the first has
/// placed `pieces`. The figures are the first one's.
Trial run_trial(Time round_trip, Rules rules, int pieces);

}  // namespace rowduel::sim
