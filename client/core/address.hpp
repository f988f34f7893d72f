#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/limits.hpp"

namespace rowduel::client {

struct Address {
  std::string host;
  std::uint16_t port = proto::default_port;

  /// As a person would type it.
  std::string text() const;
  bool operator==(const Address&) const = default;
};

/// Reads a host name, IPv4 or IPv6 address, with or without a port and outer spaces.
std::optional<Address> parse_address(std::string_view typed);

}  // namespace rowduel::client
