#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>

#include "server/lobby/rooms/room_directory.hpp"

namespace rowduel::server {

/// Says who can be called to a match. All of a server's tournaments share it for one tick.
struct Availability {
  explicit Availability(Members& members);

  std::unordered_multimap<std::string_view, Member*> connections;
  /// These players have a match already.
  std::unordered_set<std::string_view> called;
  /// This many more matches may be called or given up in this tick. The rest wait for the next.
  int calls_left = 32;

  bool is_in_duel(const std::string& player) const;
};

/// Brings one player to the seat that is reserved for them in a tournament's room. A client that
/// names the feature is told of the call, and joins by itself. Any other is moved.
class Usher {
 public:
  /// Call this again and again, since the player may be busy, or may leave the seat.
  void bring(const std::string& player, Room& room, Seat seat, const Availability& people,
             RoomDirectory& rooms);

 private:
  /// A solo game that the player is in is ended at this tick, after a warning.
  Tick solo_ends_at_ = never;
};

}  // namespace rowduel::server
