#include "server/net/addresses.hpp"

#include <algorithm>

namespace rowduel::server {
namespace {

bool is_container_bridge(const Interface& interface) {
  const auto is_prefix = [&](const char* prefix) { return interface.name.starts_with(prefix); };
  return std::ranges::any_of(std::initializer_list{"docker", "br-", "virbr", "podman", "cni"},
                             is_prefix);
}

/// The ranges from which Docker, Docker Desktop and Podman number their own networks.
bool is_from_container_pool(const std::string& address) {
  for (int second = 17; second <= 31; ++second) {
    if (address.starts_with("172." + std::to_string(second) + '.')) return true;
  }
  return address.starts_with("10.88.") || address.starts_with("10.89.") ||
         address.starts_with("192.168.65.");
}

}  // namespace

std::vector<std::string> lan_hosts(const std::vector<Interface>& interfaces, bool is_container) {
  // A container that sees the engine's bridges is on the host's own network.
  const bool is_bridged = is_container && std::ranges::none_of(interfaces, is_container_bridge);
  std::vector<std::string> hosts;
  for (const Interface& interface : interfaces) {
    if (interface.is_loopback || is_container_bridge(interface)) continue;
    if (!is_bridged || !is_from_container_pool(interface.address))
      hosts.push_back(interface.address);
  }
  return hosts;
}

}  // namespace rowduel::server
