#pragma once

#include "client/core/session.hpp"

namespace rowduel::terminal {

/// What the command line asked for.
struct Launch {
  /// With no name, the remembered one is used, or else the user's.
  client::SessionOptions options;
  /// The server to go to at once, or the one that the menu offers as this machine's.
  proto::Address address;
  bool skips_menu = false;
};

/// Runs until the player quits. Throws std::runtime_error, with the terminal as it was found.
void run(Launch launch);

}  // namespace rowduel::terminal
