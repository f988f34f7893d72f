#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "server/lobby/archive.hpp"
#include "server/lobby/audience.hpp"
#include "server/lobby/doorman.hpp"
#include "server/lobby/room.hpp"

namespace rowduel::server {

/// The rooms: opens and closes them, moves people in and out, and has their matches stored.
class Hall {
 public:
  /// `on_gone` hears of a player who was kept until its match was over, and is now in no room.
  Hall(Entropy entropy, Archive& archive, Doorman& doorman, std::size_t max_rooms,
       std::function<void(Member&)> on_gone);
  Hall(const Hall&) = delete;
  Hall& operator=(const Hall&) = delete;

  const Rooms& rooms() const { return rooms_; }
  proto::Rooms list(std::int64_t from) const;
  const Entropy& entropy() const { return house_.entropy; }
  bool is_draining() const { return house_.is_draining; }
  std::uint64_t matches_finished() const { return matches_finished_; }
  std::uint64_t matches_unstored() const { return matches_unstored_; }

  Tick now() const { return now_; }
  void set_time(Tick now) { now_ = now; }
  /// Runs every room that has something due.
  void update();
  /// Publishes a room, lets go of the players who were only kept, and closes it if it is deserted.
  void tidy(Room& room, const Member* mover = nullptr);

  Refusal join(Member& member, const proto::Join& join);
  Refusal ready(Member& member);
  Refusal remove(const Member& maker, std::int64_t id);
  /// Not for a player in a running match.
  void leave(Member& member);

  /// No match starts after this.
  void drain() { house_.is_draining = true; }
  /// Ends every running match, with no winner.
  void abandon_matches();

 private:
  Refusal open_room(const proto::Join& join, Room*& room);
  Refusal enter(Member& member, Room& room, const proto::Join& join);
  void admit(Member& member, Room& room, std::optional<Seat> seat) const;
  Room* room_awaiting_opponent(const Room* except) const;
  void store(Room& room, MatchRecord record);

  House house_;
  Archive& archive_;
  Doorman& doorman_;
  std::size_t max_rooms_;
  std::function<void(Member&)> on_gone_;

  Tick now_ = 0;
  Rooms rooms_;
  /// The duels that were opened for players who named no room, oldest first.
  std::vector<Room*> pairing_rooms_;
  std::uint64_t unnamed_rooms_ = 0;
  Audience audience_;
  std::uint64_t matches_finished_ = 0;
  std::uint64_t matches_unstored_ = 0;
};

}  // namespace rowduel::server
