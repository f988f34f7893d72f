#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/limits.hpp"

namespace rowduel::proto {

struct Address {
  std::string host;
  std::uint16_t port = default_port;
  /// From a link. The page there can say which port the game has.
  std::optional<std::uint16_t> page_port;

  /// It is reached only over TLS, at `page_port` or 443.
  bool is_https = false;

  /// As a person would type it.
  std::string text() const;
  /// As it stands before a port.
  std::string bracketed_host() const;
  bool operator==(const Address&) const = default;
};

/// Reads a host name, IPv4 or IPv6 address, with or without a port and outer spaces. It takes a
/// link to a server's page too.
std::optional<Address> parse_address(std::string_view typed,
                                     std::uint16_t usual_port = default_port);

/// As a part of a link.
std::string percent_encoded(std::string_view text);
/// Undoes that. A percent sign that starts no code stays as it is.
std::string percent_decoded(std::string_view text);
/// The link that leads a browser into the game, and into that room if one is named. `page` is the
/// link to a server's page.
std::string invitation_link(const std::string& page, std::string_view room);

}  // namespace rowduel::proto
