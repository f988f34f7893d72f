#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace rowduel::server {

/// What people on the LAN can type to reach `port` on this machine. Empty if it is on no network.
std::vector<std::string> lan_addresses(std::uint16_t port);

}  // namespace rowduel::server
