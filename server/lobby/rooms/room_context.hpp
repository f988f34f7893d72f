#pragma once

#include <functional>
#include <vector>

#include "server/lobby/entropy.hpp"
#include "server/records/match_record.hpp"

namespace rowduel::server {

class Room;

/// The event that ends every match.
struct MatchFinished {
  const Room& room;
  const MatchRecord& record;
};

/// What every room on a server shares.
struct RoomContext {
  Entropy entropy;
  /// Each is called in turn. None may change the room.
  std::vector<std::function<void(const MatchFinished&)>> on_match_finished;

  struct Timer {
    Tick at = never;
    Room* room = nullptr;
  };
  /// When each room next has anything to do. They are side by side because every tick reads them
  /// all.
  std::vector<Timer> timers;

  /// No more matches may start.
  bool is_draining = false;
  /// The server has so many players that it saves sends where it can.
  bool is_busy = false;
  /// Until then, an absence is the server's fault.
  Tick excused_until = 0;
};

}  // namespace rowduel::server
