#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/core/keyring.hpp"

namespace rowduel::presenter {

/// What this device signs in with. With neither a keyring nor a key, its players are guests.
struct Device {
  /// For a program that can reach any server, and so gives each a key of its own.
  std::shared_ptr<const client::Keyring> keyring;
  /// The key that an earlier version of that program sent to every server.
  std::optional<std::string> earlier_key;
  /// For a browser, which reaches only the server that it came from.
  std::optional<std::string> key;
  /// How it is listed among a player's devices.
  std::string label;
};

}  // namespace rowduel::presenter
