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
  // An https:// address that cannot be reached securely.
  no_tls,
  certificate_issuer,
  certificate_name,
  certificate_date,
  /// The server sent an error.
  refused,
};

/// Why a client cannot go on.
struct Failure {
  Fault fault = Fault::lost;
  /// The server's words, if it refused or had no seat left.
  proto::Error error;

  bool needs_password() const { return error.code == proto::ErrorCode::bad_password; }
};

}  // namespace rowduel::client
