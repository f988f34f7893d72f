#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/lobby/room.hpp"

namespace rowduel::server {

/// By `proto::name_key` of the room's name.
using Rooms = std::map<std::string, Room>;

/// The spectators who named no room. They all watch the featured match, and move on together.
class Audience {
 public:
  void add(Member& member, Rooms& rooms, Tick now);
  /// The member has already left its room.
  void remove(Member& member);

  /// Moves on if the featured match is over, or long paused, and another is running.
  void update(Rooms& rooms, Tick now);
  /// Call before a room is destroyed.
  void leave(const Room& room);

 private:
  void feature(Room* room, Tick now);

  std::vector<Member*> members_;
  Room* featured_ = nullptr;
  Tick last_live_at_ = 0;
  bool has_newcomers_ = false;
};

}  // namespace rowduel::server
