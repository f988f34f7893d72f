#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "client/settings/local_players.hpp"
#include "proto/address.hpp"

namespace rowduel::client {

/// What the game remembers between runs.
struct Memory {
  static constexpr std::size_t servers_kept = 4;
  static constexpr std::size_t older_servers_kept = 100;

  /// Of whoever is playing now.
  std::string name;
  /// The latest first.
  std::vector<std::string> servers;
  /// Those to which an earlier version sent a key made from their address.
  std::vector<std::string> older_servers;

  /// What the player last chose in the menus. The presenter gives the names and values.
  std::map<std::string, std::string> choices;
  LocalPlayers players;

  static void note(std::vector<std::string>& list, const std::string& address,
                   std::size_t kept = servers_kept) {
    std::erase(list, address);
    list.insert(list.begin(), address);
    list.resize(std::min(list.size(), kept));
  }
};

/// What a game needs to take its seat back after a crash.
struct SeatClaim {
  proto::Address address;
  std::string token;
  bool paced = true;
  bool is_solo = false;
  std::string name;
  /// As the player named it; empty if they named none.
  std::string room;
  /// Of the bot that the player was up against, which needs its seat back too.
  int bot_level = 0;
  std::string bot_token;
  /// For a match that has not begun.
  bool is_ready = false;
};

}  // namespace rowduel::client
