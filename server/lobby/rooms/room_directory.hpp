#pragma once

#include <functional>
#include <map>
#include <string>

#include "server/lobby/match_saver.hpp"
#include "server/lobby/password_check.hpp"
#include "server/lobby/rooms/quick_match.hpp"
#include "server/lobby/rooms/tv_channel.hpp"

namespace rowduel::server {

/// 0 is no limit.
struct RoomLimits {
  std::size_t in_all = 5000;
  /// A kept seat holds a room open with no connection, so the limit on those is not enough.
  std::size_t per_address = 0;
};

proto::Error no_such_room(const std::string& name);
proto::Error room_was_closed();

/// Opens, runs and closes the rooms, and moves people in and out of them.
class RoomDirectory {
 public:
  /// Hears of a member who had dropped or forfeited, and is now in no room.
  using OnRelease = std::function<void(Member&, std::optional<proto::MissedResult>)>;

  RoomDirectory(Entropy entropy, StoreQueue& store_queue, PasswordCheck& passwords,
                const Members& members, RoomLimits limits, OnRelease on_release);
  RoomDirectory(const RoomDirectory&) = delete;
  RoomDirectory& operator=(const RoomDirectory&) = delete;

  const Rooms& rooms() const { return rooms_; }
  /// The line of a `rooms` message. A long one may be a tick old.
  const std::string& list(std::int64_t from) const;
  const Entropy& entropy() const { return context_.entropy; }
  bool is_draining() const { return context_.is_draining; }
  const MatchSaver& saver() const { return saver_; }
  MatchSaver& saver() { return saver_; }
  TvChannel& tv() { return tv_; }
  /// Null if there is none.
  Room* find(const std::string& name);
  /// The listener hears of each match just before the saver does.
  void before_saving_match(std::function<void(const MatchFinished&)> listener);
  /// The server stood still a moment ago, so nobody is to blame for being late.
  bool excuses_absence() const { return now_ < context_.excused_until; }
  Tick now() const { return now_; }
  void set_time(Tick now) { now_ = now; }

  /// Runs every room that has something due.
  void update();
  /// Publishes a room, releases those whose place is no longer kept, and closes it if it is empty.
  void publish(Room& room, const Member* mover = nullptr);
  /// Opens a room with nobody in it. Returns null if the name is in use or there are too many.
  Room* open(const RoomOptions& options, std::unique_ptr<SeatingPolicy> policy = {});

  /// The same, with the next free name of the kind that quick matches have.
  Room* open_unnamed(RoomOptions options, std::unique_ptr<SeatingPolicy> policy = {});
  void follow(const PlayerState& player) {
    for (auto& [key, room] : rooms_) room.follow(player);
  }
  /// Takes a room off the TV, and keeps its name from being used again for ten minutes.
  void retire(const Room& room);

  // These are in room_entry.cpp.
  Refusal join(Member& member, const proto::Join& join);
  Refusal ready(Member& member);
  Refusal remove(const Member& maker, std::int64_t id);
  /// Not for a player in a running match.
  void leave(Member& member);
  /// Tells the member why, and takes it out of its room. A player forfeits a running match.
  void send_away(Member& member, const proto::Error& why);
  /// Not for a player in a running match.
  void move_to_seat(Member& player, Room& room);

  /// The server could not be reached for `length`, so whoever drops or comes back just now is not
  /// to blame. A short stall cuts nobody off, and excuses little.
  void note_stall(Tick now, Tick length) {
    const Tick grace = std::min(2 * length, proto::stall_grace);
    context_.excused_until = std::max(context_.excused_until, now + grace);
  }
  void set_busy(bool is_busy) { context_.is_busy = is_busy; }
  /// No match starts after this.
  void drain() { context_.is_draining = true; }
  /// Ends every running match, with no winner.
  void abandon_matches();

 private:
  void close(Room& room);
  void announce(const std::string& room_name, const proto::Summary& summary);
  Refusal check_room_limits(const std::string& address) const;
  Room* open_quick_match(RoomOptions options);

  Refusal join_quick_match(Member& member, const proto::Join& join);
  Refusal make_room(Member& maker, const proto::Join& join, Room* deserted);
  Refusal enter(Member& member, Room& room, const proto::Join& join);
  void pair_ready_players();
  static void send_out(Member& member, const proto::Error& why);

  RoomContext context_;
  MatchSaver saver_;
  PasswordCheck& passwords_;
  BanCheck bans_;
  RoomLimits limits_;
  OnRelease on_release_;
  Tick now_ = 0;
  Tick next_pairing_ = 0;

  Rooms rooms_;
  QuickMatch quick_match_{bans_};
  TvChannel tv_{rooms_, bans_};
  std::map<std::string, std::size_t> rooms_by_address_;
  /// By `proto::name_key`: when each may be used again.
  std::map<std::string, Tick> retired_names_;
  std::uint64_t unnamed_rooms_ = 0;
  mutable std::string listing_;
  /// The time, the number of rooms and the page that it is for.
  mutable std::tuple<Tick, std::size_t, std::int64_t> listed_{-1, 0, 0};
};

}  // namespace rowduel::server
