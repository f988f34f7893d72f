#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <functional>
#include <string>

namespace rowduel::server {

/// The lobby's only source of chance: the system's in the server, a seeded one in tests.
using Entropy = std::function<std::uint64_t()>;

inline std::string draw_hex(const Entropy& entropy) {
  return fmt::format("{:016x}", entropy());
}

}  // namespace rowduel::server
