#pragma once

#include <string>
#include <vector>

namespace rowduel::server {

/// Who would be cut off if a server stopped.
struct Attendance {
  /// Players, spectators and watching pages.
  std::size_t people = 0;
  /// The players of each running match.
  std::vector<std::vector<std::string>> matches;
};

}  // namespace rowduel::server
