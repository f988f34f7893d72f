#pragma once

#include <string>

#include "proto/features.hpp"

namespace rowduel::server {

/// Who asks for a list, which decides what it holds.
struct Reader {
  /// Empty for a guest. It brings that key's private matches and bests.
  std::string key_hash;
  /// Kinds of game that need any other are left out.
  proto::Features features;
};

}  // namespace rowduel::server
