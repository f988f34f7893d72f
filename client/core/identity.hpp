#pragma once

#include <optional>
#include <string>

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

  std::string numbered_name() const;
  /// Moves on to the next number, unless there have been too many.
  bool try_another_name();
  proto::Hello hello() const;
};

}  // namespace rowduel::client
