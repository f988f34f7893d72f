#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/core/failure.hpp"
#include "client/core/time.hpp"

namespace rowduel::client {

struct LoadPlan {
  Address address;
  /// Every player and spectator uses this name.
  std::string name;
  std::optional<std::string> password;
  int matches = 10;
  /// All of them watch the first match.
  int spectators = 0;
  /// Each follows all the matches, as a TV with the grid does.
  int grids = 0;
  int inputs_per_second = 10;
  bool paced = false;
  /// If true, clients connect to the page's port, as browsers do.
  bool uses_web_socket = false;
  /// If true, each pair hangs up after a match, and comes back to a new room.
  bool churns = false;
  Time duration = 10s;
};

/// Measuring starts once every match has begun.
struct LoadReport {
  std::int64_t inputs = 0;
  std::int64_t matches_finished = 0;
  std::int64_t bytes_to_players = 0;
  std::int64_t bytes_to_spectators = 0;
  /// This samples evenly up to a million times from an input to the opponent's update.
  std::vector<Time> latencies;
  /// The key is the server's code or the connection's fault. These count from the very start.
  std::map<std::string, int> errors;
};

/// Throws std::runtime_error if the server cannot be reached at all.
LoadReport run_load(const LoadPlan& plan, const std::function<void()>& on_measuring);

}  // namespace rowduel::client
