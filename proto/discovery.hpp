#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/limits.hpp"

namespace rowduel::proto {

/// An answer is shorter than this, so a forged sender gains nothing by it.
constexpr std::size_t min_discover_bytes = 512;
constexpr std::size_t max_server_name_characters = 48;

struct Discover {
  int protocol = version;
};

struct ServerInfo {
  int protocol = version;
  std::string name;
  std::uint16_t port = default_port;
  int players = 0;
  int rooms = 0;
  std::string id;
  bool locked = false;
  std::optional<std::uint16_t> http_port;
  std::optional<std::string> address;
  std::optional<std::string> page;
  std::optional<std::string> play;
};

std::string encode_discover();
bool is_discover(std::string_view datagram);

std::string encode_server_info(const ServerInfo& info);
std::optional<ServerInfo> decode_server_info(std::string_view datagram);

}  // namespace rowduel::proto
