#pragma once

#include <cstdint>
#include <string>

namespace rowduel::server {

/// What the organiser has imposed on one person. It never goes by address, which others may share.
struct Restriction {
  /// These numbers are stored.
  enum class Kind : std::uint8_t { ban = 0, mute = 1, rename = 2 };

  Kind kind = Kind::ban;
  std::string name;
  /// Empty for a guest.
  std::string key_hash;
  /// Of a rename.
  std::string new_name;
};

}  // namespace rowduel::server
