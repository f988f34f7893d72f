#include "server/net/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <string_view>

#include "proto/limits.hpp"

namespace rowduel::server {
namespace {

bool faces_lan(const ifaddrs& entry) {
  const std::string_view name = entry.ifa_name;
  const bool is_container_bridge =
      name.starts_with("docker") || name.starts_with("br-") || name.starts_with("virbr");
  return entry.ifa_addr != nullptr && entry.ifa_addr->sa_family == AF_INET &&
         (entry.ifa_flags & IFF_UP) != 0 && (entry.ifa_flags & IFF_LOOPBACK) == 0 &&
         !is_container_bridge;
}

}  // namespace

std::vector<std::string> lan_addresses(std::uint16_t port) {
  std::vector<std::string> addresses;
  ifaddrs* list = nullptr;
  if (getifaddrs(&list) != 0) return addresses;
  const std::string suffix = port == proto::default_port ? "" : ":" + std::to_string(port);
  for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
    if (!faces_lan(*entry)) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr,
              text.data(), text.size());
    addresses.push_back(text.data() + suffix);
  }
  freeifaddrs(list);
  return addresses;
}

}  // namespace rowduel::server
