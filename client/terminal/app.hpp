#pragma once

#include "client/presenter/game/game_plan.hpp"

namespace rowduel::terminal {

/// What the command line asked for.
struct Launch {
  /// With an address, the game goes straight there.
  presenter::GamePlan plan;
  /// The plan's server, or else the one that the menu offers as this machine's.
  proto::Address server;
  std::optional<std::string> password;
};

/// Runs until the player quits. Throws std::runtime_error, with the terminal as it was found.
void run(const Launch& launch);

}  // namespace rowduel::terminal
