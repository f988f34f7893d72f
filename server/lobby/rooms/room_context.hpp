#pragma once

#include <functional>
#include <string>
#include <vector>

#include "proto/limits.hpp"
#include "server/lobby/entropy.hpp"
#include "server/records/challenge.hpp"
#include "server/records/match_record.hpp"

namespace rowduel::server {

class Room;

/// Every match ends with this event.
struct MatchFinished {
  const Room& room;
  const MatchRecord& record;
};

/// Holds what every room on a server shares.
struct RoomContext {
  Entropy entropy;
  /// Each is called in turn. None may change the room.
  std::vector<std::function<void(const MatchFinished&)>> on_match_finished;
  /// This is called once for each match that gets a spectator. It must not change the room.
  std::function<void(const Room&)> on_first_watched;

  struct Timer {
    Tick at = never;
    Room* room = nullptr;
  };
  /// These say when each room next has work. They are in one array because every tick reads them
  /// all.
  std::vector<Timer> timers;

  /// A player may be away for this long in each match.
  Tick absence_allowance = proto::absence_limit;

  /// Its day is empty until the records have been read, and no challenge's room opens before then.
  DaysChallenge challenge;

  /// These name the rooms whose `Room::record` may have changed, and those that have closed.
  std::vector<std::string> changed_rooms;

  /// No more matches may start.
  bool is_draining = false;
  /// The server has so many players that it saves sends where it can.
  bool is_busy = false;
  /// Until then, an absence is the server's fault.
  Tick excused_until = 0;
};

}  // namespace rowduel::server
