#pragma once

#include <optional>

#include "client/core/session.hpp"

namespace rowduel::terminal {

struct GamePlan {
  client::SessionOptions options;
  /// With none, the game has a server of its own.
  std::optional<proto::Address> address;
  std::optional<int> bot_level;

  bool is_private() const { return !address; }
  bool follows_featured_match() const {
    return options.join.as == proto::Role::spectator && !options.join.room;
  }
};

}  // namespace rowduel::terminal
