#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/lobby/rooms/room.hpp"

namespace rowduel::server {

/// The key is the `proto::name_key` of the room's name.
using Rooms = std::map<std::string, Room>;

/// Shows the featured match to the spectators who named no room, and moves them on together.
class TvChannel {
 public:
  TvChannel(Rooms& rooms, const BanCheck& bans) : rooms_(rooms), bans_(bans) {}

  void add(Member& member, Tick now);
  /// The member must already have left its room.
  void remove(Member& member);
  /// Stays on a featured match for long enough to read its result.
  void note(const MatchFinished& event, Tick now);
  /// Moves on if the featured match is over or long paused, or if a better one is running.
  void update(Tick now);
  /// Call this before a room is destroyed.
  void leave(const Room& room);
  /// Does what `leave` does, and also makes pages stop showing the room at once.
  void drop(const Room& room);
  /// Stays on this room until it closes. Null lets the channel choose again.
  void hold(Room* room, Tick now);
  const Room* held_room() const { return held_; }

 private:
  /// The featured match must be running.
  bool should_cut_to(const Room& room, Tick now) const;
  Room* best_room(Tick now) const;
  void feature(Room* room, Tick now);

  Rooms& rooms_;
  const BanCheck& bans_;
  std::vector<Member*> members_;
  Room* featured_ = nullptr;
  Room* held_ = nullptr;
  Tick featured_since_ = 0;
  Tick stay_until_ = 0;
  Tick champion_until_ = 0;
  Tick next_comparison_ = 0;
  bool has_newcomers_ = false;
};

}  // namespace rowduel::server
