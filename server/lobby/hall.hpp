#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "server/lobby/archive.hpp"
#include "server/lobby/audience.hpp"
#include "server/lobby/doorman.hpp"
#include "server/lobby/match_saver.hpp"
#include "server/lobby/room.hpp"

namespace rowduel::server {

/// 0 is no limit.
struct RoomLimits {
  std::size_t in_all = 5000;
  /// A kept seat holds a room open with no connection, so the limit on those is not enough.
  std::size_t per_address = 0;
};

/// The rooms: opens and closes them, moves people in and out, and has their matches stored.
class Hall {
 public:
  /// Hears of a player who was kept until its match was over, and is now in no room.
  using OnGone = std::function<void(Member&, std::optional<proto::MissedResult>)>;

  Hall(Entropy entropy, Archive& archive, Doorman& doorman, RoomLimits limits, OnGone on_gone);
  Hall(const Hall&) = delete;
  Hall& operator=(const Hall&) = delete;

  const Rooms& rooms() const { return rooms_; }
  /// The line of a `rooms` message. A long one may be up to a tick old.
  const std::string& list(std::int64_t from) const;
  const Entropy& entropy() const { return house_.entropy; }
  bool is_draining() const { return house_.is_draining; }
  const MatchSaver& saver() const { return saver_; }
  MatchSaver& saver() { return saver_; }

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

  /// The server could not be reached for `length`, so whoever drops or comes back just now is not
  /// to blame. A short stall cuts nobody off, and excuses little.
  void note_stall(Tick now, Tick length) {
    const Tick grace = std::min(2 * length, proto::stall_grace);
    house_.excused_until = std::max(house_.excused_until, now + grace);
  }
  /// No match starts after this.
  void drain() { house_.is_draining = true; }
  /// Ends every running match, with no winner.
  void abandon_matches();

 private:
  Refusal open_room(const std::string& address, const proto::Join& join, Room*& room);
  Refusal enter(Member& member, Room& room, const proto::Join& join);
  void admit(Member& member, Room& room, std::optional<Seat> seat) const;
  Room* room_awaiting(const Member& opponent) const;
  Room* queue_awaiting(const Member& player) const;
  void announce(const std::string& room_name, const proto::Summary& summary);

  House house_;
  MatchSaver saver_;
  Doorman& doorman_;
  RoomLimits limits_;
  OnGone on_gone_;

  Tick now_ = 0;
  Rooms rooms_;
  std::map<std::string, std::size_t> rooms_by_address_;
  mutable std::string listing_;
  /// The time, the number of rooms and the page that it is of.
  mutable std::tuple<Tick, std::size_t, std::int64_t> listed_{-1, 0, 0};
  /// The duels that were opened for players who named no room, oldest first.
  std::vector<Room*> pairing_rooms_;
  std::uint64_t unnamed_rooms_ = 0;
  Audience audience_;
};

}  // namespace rowduel::server
