#include "client/core/address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "proto/text.hpp"

namespace rowduel::client {

std::string Address::text() const {
  if (port == proto::default_port) return host;
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return (is_ipv6 ? '[' + host + ']' : host) + ':' + std::to_string(port);
}

std::optional<Address> parse_address(std::string_view typed) {
  // This also folds the full-width digits and colon of a Chinese keyboard.
  const std::string text = proto::name_key(typed);
  std::string_view host = text;
  std::string_view port;
  if (host.starts_with('[')) {
    const std::size_t end = host.find(']');
    if (end == std::string_view::npos) return std::nullopt;
    port = host.substr(end + 1);
    host = host.substr(1, end - 1);
  } else if (std::ranges::count(host, ':') == 1) {
    port = host.substr(host.find(':'));
    host.remove_suffix(port.size());
  }

  const auto is_allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view(".-_:%").find(char(c)) != std::string_view::npos;
  };
  if (host.empty() || host.size() > 253 || !std::ranges::all_of(host, is_allowed)) return {};
  Address address{std::string(host)};
  if (port.empty()) return address;
  const char* end = port.data() + port.size();
  const auto parsed = std::from_chars(port.data() + 1, end, address.port);
  if (port[0] != ':' || parsed.ec != std::errc() || parsed.ptr != end || address.port == 0) {
    return {};
  }
  return address;
}

}  // namespace rowduel::client
