#pragma once

#include <string>
#include <vector>

#include "server/lobby/rooms/tv_channel.hpp"

namespace rowduel::server {

/// Sends an overview of the running matches to those who named the feature `grid`. It is written
/// once for all of them, and they are in none of the rooms.
class GridChannel {
 public:
  GridChannel(const Rooms& rooms, const Members& members) : rooms_(rooms), members_(members) {}

  /// The member is forgotten once it has gone.
  void add(const Member& member) { followers_.push_back({member.token}); }
  void update(Tick now);

 private:
  struct Follower {
    std::string token;
    bool is_new = true;
  };

  /// A tile is one of the places in which boards are shown.
  struct Tile {
    /// This is the key in `Rooms`.
    std::string room;
    proto::GridMatch match;
    Tick shown_until = 0;
  };

  void renew_tiles(Tick now);
  /// Gives the free places to other matches, a tournament's first. Returns those that get none.
  std::vector<const Room*> fill_tiles(Tick now);

  const Rooms& rooms_;
  const Members& members_;
  std::vector<Follower> followers_;
  std::vector<Tile> tiles_;
  std::string last_line_;
  Tick next_update_ = 0;
};

}  // namespace rowduel::server
