#pragma once

#include <cstdint>
#include <string>

namespace rowduel::server {

/// Every try of one day's challenge is dealt from the same seed.
struct DaysChallenge {
  /// This is the server's local date, such as "2027-01-31".
  std::string day;
  std::uint64_t seed = 0;
};

}  // namespace rowduel::server
