#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace rowduel::server {

/// How people know a server, and reach it.
struct PublicAddress {
  std::string name;
  std::string id;
  bool is_locked = false;
  std::uint16_t port = 0;
  std::optional<std::uint16_t> http_port;
  /// This machine's addresses.
  std::vector<std::string> hosts;
  /// The host's own choice of address, perhaps with a port or `https://`, which replaces those.
  std::string advertise;

  /// What players type.
  std::vector<std::string> addresses() const;
  /// The links to the spectator page.
  std::vector<std::string> pages() const;
  /// As seen by a browser that asked for this HTTP `Host`, which is known to work from the LAN.
  PublicAddress as_reached_by(const std::string& host, bool is_https) const;
};

}  // namespace rowduel::server
