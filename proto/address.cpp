#include "proto/address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "proto/text.hpp"

namespace rowduel::proto {

std::string Address::text() const {
  std::string link = (is_https ? "https://" : "http://") + bracketed_host();
  if (page_port) return link + ':' + std::to_string(*page_port);
  if (is_https) return link;
  if (port == default_port) return host;
  return bracketed_host() + ':' + std::to_string(port);
}

std::string Address::bracketed_host() const {
  return host.find(':') == std::string::npos ? host : '[' + host + ']';
}

std::optional<Address> parse_address(std::string_view typed, std::uint16_t usual_port) {
  if (typed.size() > 400 || !is_utf8(typed)) return std::nullopt;
  // This also folds the full-width digits and colon of a Chinese keyboard.
  std::string text = name_key(typed);
  std::erase_if(text, [](char c) { return c == '\t' || c == '\r' || c == '\n'; });
  std::string_view host = text;
  const bool is_link = host.starts_with("http://") || host.starts_with("https://");
  if (is_link) host.remove_prefix(host.find("//") + 2);
  host = host.substr(0, host.find_first_of(is_link ? "/?#" : "/"));
  std::string_view port;
  if (host.starts_with('[')) {
    const std::size_t end = host.find(']');
    if (end == std::string_view::npos) return std::nullopt;
    port = host.substr(end + 1);
    host = host.substr(1, end - 1);
    // No IPv6 address has a single colon, and without its brackets it would read as a port.
    if (std::ranges::count(host, ':') == 1) return std::nullopt;
  } else if (std::ranges::count(host, ':') == 1) {
    port = host.substr(host.find(':'));
    host.remove_suffix(port.size());
  }

  const auto is_allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view(".-_:%").find(char(c)) != std::string_view::npos;
  };
  if (host.empty() || host.size() > 253 || !std::ranges::all_of(host, is_allowed)) return {};
  Address address{std::string(host), usual_port, {}, text.starts_with("https://")};
  if (port.empty()) return address;
  const char* end = port.data() + port.size();
  const auto parsed = std::from_chars(port.data() + 1, end, address.port);
  if (port[0] != ':' || parsed.ec != std::errc() || parsed.ptr != end || address.port == 0) {
    return {};
  }
  if (is_link) {
    address.page_port = address.port;
    address.port = usual_port;
  }
  return address;
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char byte : text) {
    const bool is_plain = byte < 0x80 && (std::isalnum(byte) != 0 || byte == '-');
    encoded += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool is_code = text.size() >= 3 && text[0] == '%' &&
                         std::from_chars(&text[1], &text[1] + 2, byte, 16).ptr == &text[1] + 2;
    decoded += is_code ? static_cast<char>(byte) : text[0];
    text.remove_prefix(is_code ? 3 : 1);
  }
  return decoded;
}

std::string invitation_link(const std::string& page, std::string_view room) {
  return page + (room.empty() ? "play" : "play?room=") + percent_encoded(room);
}

}  // namespace rowduel::proto
