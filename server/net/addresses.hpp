#pragma once

#include <string>
#include <vector>

#include "common/system/machine.hpp"

namespace rowduel::server {

/// The addresses by which people on the LAN can reach this machine. Empty if it is on no network,
/// or only on a container's private one.
std::vector<std::string> lan_hosts(const std::vector<Interface>& interfaces = network_interfaces(),
                                   bool is_container = is_in_container());

}  // namespace rowduel::server
