#pragma once

#include <functional>
#include <map>
#include <string>

#include "server/lobby/match_saver.hpp"
#include "server/lobby/password_check.hpp"
#include "server/lobby/rooms/quick_match.hpp"
#include "server/lobby/rooms/room_saver.hpp"
#include "server/lobby/rooms/tv_channel.hpp"

namespace rowduel::server {

/// A limit of 0 means no limit.
struct RoomLimits {
  std::size_t in_all = 5000;
  /// A kept seat holds a room open with no connection, so the limit on connections is not enough.
  std::size_t per_address = 0;
};

proto::Error no_such_room(const std::string& name);
proto::Error room_was_closed();

/// Opens, runs and closes the rooms, and moves people in and out of them.
class RoomDirectory {
 public:
  /// This is called for a member who had dropped or forfeited, and is now in no room.
  using OnRelease = std::function<void(Member&, std::optional<proto::MissedResult>)>;
  /// This adds a member with no connection, who holds a seat or a place in line after a restart.
  using AddAbsent = std::function<Member&(const KeptPlace&)>;

  RoomDirectory(Entropy entropy, StoreQueue& store_queue, PasswordCheck& passwords,
                const Members& members, RoomLimits limits, OnRelease on_release);
  RoomDirectory(const RoomDirectory&) = delete;
  RoomDirectory& operator=(const RoomDirectory&) = delete;

  const Rooms& rooms() const { return rooms_; }
  /// Returns the line of a `rooms` message. A long list may be a tick old.
  const std::string& list(std::int64_t from) const;
  const Entropy& entropy() const { return context_.entropy; }
  bool is_draining() const { return context_.is_draining; }
  const MatchSaver& saver() const { return saver_; }
  MatchSaver& saver() { return saver_; }
  TvChannel& tv() { return tv_; }
  /// Returns someone who is ready for a quick match and has no opponent, or null.
  const Member* challenger() const { return quick_match_.challenger(); }
  /// Returns null if there is none.
  Room* find(const std::string& name);
  /// The listener hears of each match just before the saver does.
  void before_saving_match(std::function<void(const MatchFinished&)> listener);
  /// The server stood still a moment ago, so nobody is to blame for being late.
  bool excuses_absence() const { return now_ < context_.excused_until; }
  Tick now() const { return now_; }
  void set_time(Tick now) { now_ = now; }

  /// Runs every room that has something due.
  void update();
  /// Publishes a room, releases those whose place is no longer kept, and closes it if it is empty
  /// and waits for nobody.
  void publish(Room& room, const Member* mover = nullptr);
  /// Opens a room with nobody in it. Returns null if the name is in use or there are too many.
  Room* open(const RoomOptions& options, std::unique_ptr<SeatingPolicy> policy = {});

  /// Opens a room in the same way, under the next free quick-match name.
  Room* open_unnamed(RoomOptions options, std::unique_ptr<SeatingPolicy> policy = {});
  void follow(const PlayerState& player) {
    for (auto& [key, room] : rooms_) room.follow(player);
  }
  /// A room or tournament gets these for each setting that it does not give.
  const Rules& house_rules() const { return house_rules_; }
  /// Quick matches that have the old house rules change too, unless they are being played.
  void set_house_rules(const Rules& rules);
  /// Ends a room's wait, takes it off the TV, and keeps its name from being used again for ten
  /// minutes.
  void retire(Room& room);

  /// Opens the rooms that the last run left, once they have been read, and stores them from now on.
  void reopen_stored_rooms(RoomsPort port, AddAbsent add_absent);
  /// No room of this run will be opened again.
  void forget_stored_rooms() { room_saver_.forget_all(); }
  /// Call this as the server stops, until it returns true, and before anyone is disconnected.
  bool finish_storing_rooms();

  // These are defined in room_entry.cpp.
  Refusal join(Member& member, const proto::Join& join);
  Refusal ready(Member& member);
  Refusal remove(const Member& maker, std::int64_t id);
  /// Do not call this for a player in a running match.
  void leave(Member& member);
  /// Tells the member why, and takes it out of its room. A player forfeits a running match.
  void send_away(Member& member, const proto::Error& why);
  /// Do not call this for a player in a running match.
  void move_to_seat(Member& player, Room& room);

  /// The server could not be reached for `length`, so whoever drops or comes back just now is not
  /// to blame. A short stall cuts nobody off, and excuses little.
  void note_stall(Tick now, Tick length) {
    const Tick grace = std::min(2 * length, proto::stall_grace);
    context_.excused_until = std::max(context_.excused_until, now + grace);
  }
  void set_absence_allowance(Tick allowance) { context_.absence_allowance = allowance; }
  /// A try that is under way keeps the day and the pieces that it began with.
  void set_challenge(DaysChallenge challenge) { context_.challenge = std::move(challenge); }
  void set_busy(bool is_busy) { context_.is_busy = is_busy; }
  /// No match starts after this.
  void drain() { context_.is_draining = true; }
  /// Ends every running match, with no winner.
  void abandon_matches();

 private:
  /// A challenge cannot be played until its seed has been read from the records.
  bool lacks_seed_for(const Rules& rules) const {
    return rules.challenge && context_.challenge.day.empty();
  }
  void close(Room& room);
  void introduce_players_of(const Room& room, StoreQueue& store_queue);
  void announce(const std::string& room_name, const proto::Summary& summary);
  void reopen(const RoomRecord& record, const AddAbsent& add_absent);
  void note_changed_rooms();
  Room* open_quick_match(RoomOptions options);

  // These are defined in room_limits.cpp.
  /// At a limit, it first closes a room that is only waiting, if there is one.
  Refusal make_space_for_room(const std::string& address);
  /// Call this before the member opens a room, so that only a few rooms can wait for one person.
  void limit_waiting_rooms_of(const Member& member);
  /// Returns the room that has been deserted longest, of those that are wanted, or null.
  Room* longest_deserted(const std::function<bool(const Room&)>& is_wanted);
  /// Makes a deserted room give up the member, or with null everyone. The room may then close.
  void give_up_waiting(Room& room, const Member* member);

  Refusal join_quick_match(Member& member, const proto::Join& join);
  Refusal make_room(Member& maker, const proto::Join& join, Room* deserted);
  Refusal enter(Member& member, Room& room, const proto::Join& join);
  void pair_ready_players();
  static void send_out(Member& member, const proto::Error& why);

  RoomContext context_;
  MatchSaver saver_;
  RoomSaver room_saver_;
  PasswordCheck& passwords_;
  BanCheck bans_;
  RoomLimits limits_;
  Rules house_rules_;
  OnRelease on_release_;
  Tick now_ = 0;
  Tick next_pairing_ = 0;

  Rooms rooms_;
  QuickMatch quick_match_{bans_};
  TvChannel tv_{rooms_, bans_};
  std::map<std::string, std::size_t> rooms_by_address_;
  /// This maps each `proto::name_key` to the tick at which it may be used again.
  std::map<std::string, Tick> retired_names_;
  std::uint64_t unnamed_rooms_ = 0;
  mutable std::string listing_;
  /// The cached list was made at this tick, for this number of rooms and this page.
  mutable std::tuple<Tick, std::size_t, std::int64_t> listed_{-1, 0, 0};
};

}  // namespace rowduel::server
