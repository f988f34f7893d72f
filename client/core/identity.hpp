#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/core/keyring.hpp"
#include "proto/messages.hpp"

namespace rowduel::client {

/// Who a client says it is.
struct Identity {
  std::string name;
  /// With none, it is a guest.
  std::optional<std::string> key;
  /// The server's.
  std::optional<std::string> password;
  bool is_bot = false;
  /// Past 1, the number that follows the name because the plain one is someone else's.
  int number = 1;

  /// The organiser's secret. An organiser needs no name.
  std::optional<std::string> admin;

  /// With one, it answers a server's challenge by signing `proof`.
  std::shared_ptr<const Keyring> keyring;
  proto::Proof proof;
  /// The name may be the player's from before, so they are asked before another is tried.
  bool stops_if_name_is_taken = false;

  std::string numbered_name() const;
  /// Moves on to the next number, unless it must stop or there have been too many.
  bool try_another_name();
  proto::Hello hello() const;
};

}  // namespace rowduel::client
