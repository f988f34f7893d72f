#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "proto/messages.hpp"
#include "server/lobby/allowance.hpp"
#include "server/lobby/entropy.hpp"
#include "server/lobby/referee.hpp"
#include "server/lobby/seating.hpp"

namespace rowduel::server {

/// What all rooms share.
struct House {
  Entropy entropy;
  /// Must be answered, later, with `Room::announce`.
  std::function<void(MatchRecord)> store;
  /// When each room next has anything to do. Side by side, as they are all read at every tick.
  struct Alarm {
    Tick at = never;
    Room* room = nullptr;
  };
  std::vector<Alarm> alarms;
  /// No more matches may start.
  bool is_draining = false;
  /// Until then, an absence is the server's fault.
  Tick excused_until = 0;
};

struct RoomOptions {
  std::string name;
  Rules rules;
  std::string password_hash;
  bool winner_stays = false;
  std::string opened_from;
};

/// The people around one match at a time, and what they are told of it.
///
/// Call `update` before anything else that happens at a later time, and `publish` afterwards.
class Room {
 public:
  Room(RoomOptions options, House& house);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  const RoomOptions& options() const { return options_; }
  const std::string& name() const { return options_.name; }
  const Rules& rules() const { return options_.rules; }
  bool is_locked() const { return !options_.password_hash.empty(); }
  const Seating& seating() const { return seating_; }
  const Referee* referee() const { return referee_ ? &*referee_ : nullptr; }
  /// A match runs until its result has been stored and told.
  proto::Phase phase() const;
  bool is_running() const { return proto::is_running(phase()); }
  /// For a newcomer, who may not pass the queue.
  std::optional<Seat> free_seat() const;
  proto::RoomSummary summary() const;

  void update(Tick now);
  /// Sends everyone what has changed. `mover` is a player whose own inputs changed it.
  void publish(const Member* mover = nullptr);
  /// Ends the match that is being stored, or corrects the summary on show once it has been.
  void announce(const proto::Summary& summary);
  /// Of the last match, if that is still on show.
  std::optional<proto::MissedResult> result_for(Seat seat) const;

  /// As a spectator, unless a seat is given.
  void add(Member& member, std::optional<Seat> seat);
  /// Not for a player in a running match.
  void remove(Member& member);
  /// Tells it nothing more, so that a crowd can go with one patch for those who stay.
  void drop_spectator(Member& spectator);
  void ban(const Member& member) { seating_.ban(member); }
  /// Has the next `publish` tell a member where it is, and all of the state.
  void introduce(Member& member);
  void enqueue(Member& spectator);
  /// Gives up a place in the queue or, between matches, a seat.
  void stand_aside(Member& member);
  void change(Rules rules, bool winner_stays);
  /// Returns false if the room as a whole has said too much.
  bool say(const proto::Said& said);

  void ready(Seat seat);
  /// Null unless a match is running.
  Referee* match() { return is_running() ? &*referee_ : nullptr; }

 private:
  Tick counts_as_away_at(const Member& player) const;
  std::optional<Seat> empty_seat() const;
  void seat(Member& spectator, Seat seat);
  void clear_table();
  void send_to_back(Seat seat);
  void rotate();
  void start_match_if_ready();
  void begin_storing();

  void send_changes(const Member* mover);
  void send_introductions();
  void broadcast(std::string_view line, const Member* unhurried = nullptr) const;
  Tick next_deadline() const;

  RoomOptions options_;
  House& house_;
  std::size_t alarm_;
  Seating seating_;
  std::vector<Member*> newcomers_;
  Allowance chat_{20, ticks_per_second / 10};

  std::optional<Referee> referee_;
  /// The match is over, but nobody may hear of it until it is on disk.
  bool is_storing_ = false;
  Tick now_ = 0;
  Tick match_started_at_ = 0;

  // Of the queue, between matches.
  std::optional<Seat> loser_;
  Tick rotates_at_ = 0;
  Tick ready_by_ = never;

  proto::RoomState state_;
  proto::RoomState published_;
};

}  // namespace rowduel::server
