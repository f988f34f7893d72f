#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/lobby/rooms/ban.hpp"
#include "server/lobby/rooms/handicap_keeper.hpp"
#include "server/lobby/rooms/referee.hpp"
#include "server/lobby/rooms/room_context.hpp"
#include "server/lobby/rooms/room_publisher.hpp"
#include "server/lobby/rooms/seating_policy.hpp"
#include "server/records/changes.hpp"

namespace rowduel::server {

struct RoomOptions {
  std::string name;
  Rules rules;
  std::string password_hash;
  bool winner_stays = false;
  std::string opened_from;
  std::optional<proto::RoomPurpose> tournament;
  /// Set for somebody's own game. Only those who give it get a seat, and nobody waits in line.
  std::optional<std::string> seat_pass;
};

/// Joins the parts of a room: its `Seating`, a `SeatingPolicy` that moves people, a `Referee` for
/// each match, and a `RoomPublisher` that tells everyone.
///
/// Call `update` before anything else that happens at a later time, and `publish` afterwards.
class Room {
 public:
  /// With no policy, `options.winner_stays` chooses one.
  Room(RoomOptions options, RoomContext& context, std::unique_ptr<SeatingPolicy> policy = {});
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  const RoomOptions& options() const { return options_; }
  const std::string& name() const { return options_.name; }
  const Rules& rules() const { return options_.rules; }
  bool is_locked() const { return !options_.password_hash.empty(); }
  bool is_own_game() const { return options_.seat_pass.has_value(); }
  const Seating& seating() const { return seating_; }
  const SeatingPolicy& policy() const { return *policy_; }
  const Referee* referee() const { return referee_ ? &*referee_ : nullptr; }
  /// Null unless a match is running.
  Referee* match() { return is_running() ? &*referee_ : nullptr; }
  /// A match runs until its result has been stored and told.
  proto::Phase phase() const;
  bool is_running() const { return proto::is_running(phase()); }
  proto::RoomSummary summary() const;
  /// Of the last match, if that is still on show.
  std::optional<proto::MissedResult> result_for(const Member& player) const;
  bool is_banned(const Member& member, const BanCheck& check) const;
  /// Someone who has left or dropped, and whose place is no longer kept.
  Member* member_to_release() const;

  void update(Tick now);
  /// Sends everyone what has changed. `mover` is a player whose own inputs changed it.
  void publish(const Member* mover = nullptr);
  /// Ends the match that is being stored, or corrects the summary on show once it has been.
  void announce(const proto::Summary& summary);

  /// As a spectator, unless a seat is given.
  void add(Member& member, std::optional<Seat> seat);
  /// Not for a player in a running match.
  void remove(Member& member);
  /// Publishes nothing, so that many can leave and the rest get only one patch.
  void drop_spectator(Member& spectator);
  /// The latest 64 are remembered.
  void ban(const Member& member, Ban ban);
  void send_snapshot_to(Member& member) { publisher_.owe_snapshot(member); }
  /// Gives a spectator the place that is kept for its earlier connection.
  void hand_over(Member& from, Member& to);

  void enqueue(Member& spectator);
  /// Gives up a place in the queue or, between matches, a seat.
  void stand_aside(Member& member);
  /// From a seat too, between matches. `position` counts from 0.
  void move_in_queue(Member& member, std::size_t position);
  void hold_queue(bool on);
  void note_new_name() { seating_.note_new_name(); }
  /// The last match's summary stays on show, even if one of its players has left.
  void follow(const PlayerState& player);
  /// Makes the next tick update and publish it.
  void wake() { context_.timers[timer_].at = 0; }
  void ready(Seat seat);
  /// Gives up the match, which has no other person in it, and starts another.
  void restart(Seat seat);
  void change(Rules rules, bool winner_stays);
  bool say(const proto::Said& said) { return publisher_.send_chat(said, now_); }
  /// Shows a deadline to get ready that comes from outside the room; `never` takes it away.
  void set_pairing_deadline(Tick deadline) { pairing_deadline_ = deadline; }
  Tick pairing_deadline() const { return pairing_deadline_; }

 private:
  Tick counts_as_away_at(const Member& player) const;
  Tick kept_until(const Member& member) const;
  Tick next_deadline() const;
  void arrange_seats();
  void move_handicaps();
  void send_snapshots();
  void forget_last_match();
  void start_match();
  MatchRecord take_record();
  void finish_match();
  void describe();

  RoomOptions options_;
  RoomContext& context_;
  std::size_t timer_;
  Seating seating_;
  std::unique_ptr<SeatingPolicy> policy_;
  HandicapKeeper handicaps_;
  RoomPublisher publisher_{seating_};
  std::optional<Referee> referee_;
  std::vector<Ban> bans_;
  /// The match is over, but nobody may hear of it until it is on disk.
  bool is_storing_ = false;
  Tick now_ = 0;
  Tick pairing_deadline_ = never;
  Tick shown_deadline_ = never;
  proto::RoomState state_;
  /// Of the players in its summary.
  PerSeat<std::string> summary_ids_;
};

}  // namespace rowduel::server
