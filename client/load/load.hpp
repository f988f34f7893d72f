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
  /// Every player and spectator has it.
  std::string name;
  std::optional<std::string> password;
  int matches = 10;
  /// All of them watch the first match.
  int spectators = 0;
  int inputs_per_second = 10;
  bool paced = false;
  /// At the page's port, as browsers connect.
  bool uses_web_socket = false;
  /// Each pair hangs up after a match, and comes back to a new room.
  bool churns = false;
  Time duration = 10s;
};

/// From when every match had begun.
struct LoadReport {
  std::int64_t inputs = 0;
  std::int64_t matches_finished = 0;
  std::int64_t bytes_to_players = 0;
  std::int64_t bytes_to_spectators = 0;
  /// From a player's input to the opponent's update: an even sample, of at most a million.
  std::vector<Time> latencies;
  /// By the server's code, or by what befell the connection. Counted from the start.
  std::map<std::string, int> errors;
};

/// Throws std::runtime_error if the server cannot be reached at all.
LoadReport run_load(const LoadPlan& plan, const std::function<void()>& on_measuring);

}  // namespace rowduel::client
