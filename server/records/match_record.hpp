#pragma once

#include <cstdint>
#include <string>

#include "common/replay.hpp"
#include "proto/room_state.hpp"

namespace rowduel::server {

struct MatchPlayer {
  /// This is the hash of the device's key, or its public key. It is empty for a guest.
  std::string credential;
  bool is_bot = false;
  int wins = 0;
  /// The player has placed a piece, and has not left every move to gravity.
  bool has_played = false;
  /// The player's id is empty for a guest, and if the records could not be read at sign-in.
  std::string id;
};

/// The lobby hands a finished match to the store in this form.
struct MatchRecord {
  Replay replay;
  proto::Summary summary;
  PerSeat<MatchPlayer> players;
  std::string room;
  /// Its room has a password, so only its own players may list it.
  bool is_private = false;
  /// This is the id of its time trial, if it was a try. The replay is kept back until that ends.
  std::string trial;
  /// A try at the challenge has the day on which it began. The replay is kept back until that ends.
  std::string day;
  // These are set only for a solo game.
  std::int64_t score = 0;
  int level = 1;
  bool has_paused_too_often = false;
  /// The player gave up this try. Its result is told, but not stored.
  bool is_abandoned = false;
};

}  // namespace rowduel::server
