#pragma once

#include <string>

namespace rowduel::server {

/// Who asks for a list, which decides what it holds.
struct Reader {
  /// Empty for a guest. It brings that key's private matches and bests.
  std::string key_hash;
};

}  // namespace rowduel::server
