#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/lobby/rooms/absentees.hpp"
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
  /// In a reserved room, only those who give this pass get a seat, and nobody waits in line.
  std::optional<std::string> seat_pass;
  bool is_quick_match = false;
  /// In an entrant's own room in a time trial, this is the time trial's id.
  std::string trial;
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
  bool is_trial_room() const { return !options_.trial.empty(); }
  /// Others will get the same pieces, so nobody may watch, and no seed is told.
  bool is_kept_back() const { return is_trial_room() || rules().challenge; }
  /// Returns what to tell someone who would watch such a room.
  proto::Error why_kept_back() const;
  const Seating& seating() const { return seating_; }
  const SeatingPolicy& policy() const { return *policy_; }
  const Referee* referee() const { return referee_ ? &*referee_ : nullptr; }
  /// Returns null unless a match is running.
  Referee* match() { return is_running() ? &*referee_ : nullptr; }
  /// A match runs until its result has been stored and told.
  proto::Phase phase() const;
  bool is_running() const { return proto::is_running(phase()); }
  proto::RoomSummary summary() const;
  /// Returns what everyone in the room has been told.
  const proto::RoomState& published() const { return publisher_.published(); }
  bool is_banned(const Member& member, const BanCheck& check) const;

  void update(Tick now);
  /// Sends everyone what has changed. `mover` is a player whose own inputs changed it.
  void publish(const Member* mover = nullptr);

  /// Adds the member as a spectator, unless a seat is given.
  void add(Member& member, std::optional<Seat> seat);
  /// Do not call this for a player in a running match.
  void remove(Member& member);
  /// Publishes nothing, so that many can leave and the rest get only one patch.
  void drop_spectator(Member& spectator);
  /// The latest 64 bans are remembered.
  void ban(const Member& member, Ban ban);
  void restore_ban(const KeptBan& ban);
  void send_snapshot_to(Member& member) { publisher_.owe_snapshot(member); }
  /// Gives a spectator the place that is kept for its earlier connection.
  void hand_over(Member& from, Member& to);

  void enqueue(Member& spectator);
  /// Gives up a place in the queue or, between matches, a seat.
  void stand_aside(Member& member);
  /// Between matches, this also moves a seated player. `position` counts from 0.
  void move_in_queue(Member& member, std::size_t position);
  void hold_queue(bool on);
  void note_new_name() {
    seating_.note_new_name();
    note_change();
  }
  /// The last match's summary stays on show, even if one of its players has left.
  void follow(const PlayerState& player);
  /// Makes the next tick update and publish it.
  void wake() { context_.timers[timer_].at = 0; }
  void ready(Seat seat);
  void change(Rules rules, bool winner_stays);
  bool say(const proto::Said& said) { return publisher_.send_chat(said, now_); }
  /// Shows a deadline to get ready that comes from outside the room; `never` takes it away.
  void set_pairing_deadline(Tick deadline) { pairing_deadline_ = deadline; }
  Tick pairing_deadline() const { return pairing_deadline_; }

  // These are defined in room_match.cpp.
  /// Gives up the match, which has no other person in it, and starts another.
  void restart(Seat seat);
  /// Ends the match that is being stored, or corrects the summary on show once it has been.
  void announce(const proto::Summary& summary);
  /// Adds what the records say of the players, if that match is still running.
  void introduce(const std::string& match,
                 const PerSeat<std::optional<proto::Introduction>>& players);
  /// Returns the result of the last match, if that is still on show.
  std::optional<proto::MissedResult> result_for(const Member& player) const;

  // These are defined in room_deadlines.cpp.
  /// A newcomer could have the seat of a player who has been away for a while.
  bool has_seat_to_give() const;
  /// Returns someone who has left or dropped, and whose place is no longer kept.
  Member* member_to_release() const;

  // These are defined in room_waiting.cpp.
  const Absentees& absentees() const { return absentees_; }
  /// Returns when the last person dropped, if the room is open only to wait for people who have.
  /// Otherwise it returns `never`.
  Tick deserted_at() const;
  void wait_for(KeptPlace place, Tick until);
  void stop_waiting_for(const Member& member);
  void stop_waiting();
  /// Returns a seat that the member may take at once. If both are free, it is their own, or
  /// else not the absent maker's, or else `wanted`.
  std::optional<Seat> seat_for(const Member& member, std::optional<Seat> wanted) const;
  /// Returns nothing for a room that is not to outlast a restart. After this call, the room's next
  /// change is noted in `RoomContext::changed_rooms`.
  std::optional<RoomRecord> record();

 private:
  // These are defined in room_waiting.cpp too.
  KeptPlace place_for(const Member& member) const;
  bool is_waited_for_after_drop(const Member& member) const;
  void welcome_back(Member& member);
  void follow_maker();
  void note_new_absentees();
  void note_change();

  // These are defined in room_deadlines.cpp too.
  Tick counts_as_away_at(const Member& player) const;
  /// Returns when the player's link will count as weak, unless they are heard from before then.
  Tick falters_at(const Member& player) const;
  void note_contact();
  bool keeps_places() const;
  Tick kept_until(const Member& member) const;
  Tick next_deadline() const;

  // These are defined in room_match.cpp too.
  std::uint64_t next_seed() const;
  void start_match();
  MatchRecord take_record();
  void finish_match();

  void arrange_seats();
  void move_handicaps();
  void send_snapshots();
  void forget_last_match();
  void describe();

  RoomOptions options_;
  RoomContext& context_;
  std::size_t timer_;
  Seating seating_;
  std::unique_ptr<SeatingPolicy> policy_;
  HandicapKeeper handicaps_;
  Absentees absentees_;
  bool is_change_noted_ = false;
  RoomPublisher publisher_{seating_};
  std::optional<Referee> referee_;
  /// If the match is a try at the challenge, this is the day on which it began.
  std::string challenge_day_;
  std::vector<Ban> bans_;
  /// The match is over, but nobody may hear of it until it is on disk.
  bool is_storing_ = false;
  /// The running match has had a spectator.
  bool is_watched_ = false;
  Tick now_ = 0;
  Tick pairing_deadline_ = never;
  Tick shown_deadline_ = never;
  proto::RoomState state_;
  /// These are the ids of the players in the summary.
  PerSeat<std::string> summary_ids_;
};

}  // namespace rowduel::server
