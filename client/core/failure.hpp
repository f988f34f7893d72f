#pragma once

#include <cstdint>

#include "proto/address.hpp"
#include "proto/messages.hpp"

namespace rowduel::client {

using proto::Address;
using proto::parse_address;

enum class Fault : std::uint8_t {
  unknown_host,
  not_listening,
  no_answer,
  lost,
  not_rowduel,
  server_stopped,
  seat_lost,
  // These mean that an https:// address cannot be reached securely.
  no_tls,
  certificate_issuer,
  certificate_name,
  certificate_date,
  /// The server sent an error.
  refused,
};

/// Says why a client cannot go on.
struct Failure {
  Fault fault = Fault::lost;
  /// This is the server's error, if it refused or had no seat left.
  proto::Error error;

  /// Asks about a server's or a room's password. A wrong PIN or code has the same error code.
  bool needs_password() const {
    using enum proto::Cause;
    return error.code == proto::ErrorCode::bad_password && error.cause != pin_wrong &&
           error.cause != no_pin && error.cause != too_many_pins && error.cause != code_wrong;
  }
  /// The organiser has been asked to let this new name in, and has not answered yet.
  bool awaits_approval() const { return error.cause == proto::Cause::awaiting_approval; }
  /// The name belongs to a player, and this device is not signed in as them.
  bool is_name_taken() const {
    return error.code == proto::ErrorCode::name_taken || error.cause == proto::Cause::new_address;
  }
};

}  // namespace rowduel::client
