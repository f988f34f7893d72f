#include "server/net/trusted_proxies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <asio/ip/network_v4.hpp>
#include <sstream>

#include "proto/text.hpp"

namespace rowduel::server {
namespace {

namespace ip = asio::ip;

std::vector<std::string> entries_of(std::string_view list) {
  std::vector<std::string> entries;
  std::istringstream stream{std::string(list)};
  for (std::string entry; std::getline(stream >> std::ws, entry, ',');)
    entries.push_back(entry.substr(0, entry.find_last_not_of(" \t\r\n") + 1));
  return entries;
}

/// IPv4 is held as IPv6, since a socket that serves both reports it that way.
ip::address_v6 as_v6(const ip::address& address) {
  return address.is_v6() ? address.to_v6() : ip::make_address_v6(ip::v4_mapped, address.to_v4());
}

ip::network_v6 network_of(const std::string& entry) try {
  if (entry.find('/') == std::string::npos) return {as_v6(ip::make_address(entry)), 128};
  if (entry.find(':') != std::string::npos) return ip::make_network_v6(entry).canonical();
  const ip::network_v4 network = ip::make_network_v4(entry);
  return {as_v6(network.network()), static_cast<unsigned short>(96 + network.prefix_length())};
} catch (const asio::system_error&) {
  throw std::runtime_error(fmt::format(
      "\"{}\" is not an IP address, or a network such as 10.0.0.0/8", proto::printable(entry, 60)));
}

}  // namespace

TrustedProxies::TrustedProxies(std::string_view list) {
  for (const std::string& entry : entries_of(list)) networks_.push_back(network_of(entry));
}

bool TrustedProxies::includes(const ip::address& address) const {
  return std::ranges::any_of(networks_, [&](const ip::network_v6& network) {
    return ip::network_v6(as_v6(address), network.prefix_length()).canonical() == network;
  });
}

ip::address TrustedProxies::client_of(ip::address peer, std::string_view forwarded_for) const {
  for (auto entries = entries_of(forwarded_for); !entries.empty() && includes(peer);
       entries.pop_back()) {
    asio::error_code error;
    const ip::address earlier = ip::make_address(entries.back(), error);
    if (error) break;
    peer = earlier;
  }
  return peer;
}

}  // namespace rowduel::server
