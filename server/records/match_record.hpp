#pragma once

#include <cstdint>
#include <string>

#include "common/replay.hpp"
#include "proto/room_state.hpp"

namespace rowduel::server {

struct MatchPlayer {
  /// Of the device, as in `SignIn`. Empty for a guest.
  std::string credential;
  bool is_bot = false;
  int wins = 0;
  /// It has placed a piece, and has not left every move to gravity.
  bool has_played = false;
  /// As in `PlayerState`. Empty for a guest, and if the records could not be read at sign-in.
  std::string id;
};

/// A finished match, as the lobby hands it to the store.
struct MatchRecord {
  Replay replay;
  proto::Summary summary;
  PerSeat<MatchPlayer> players;
  std::string room;
  /// Its room has a password, so only its own players may list it.
  bool is_private = false;
  // Of a solo game.
  std::int64_t score = 0;
  int level = 1;
  bool has_paused_too_often = false;
  /// A try that its player gave up. Its result is told, but not stored.
  bool is_abandoned = false;
};

}  // namespace rowduel::server
