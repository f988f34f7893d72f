#pragma once

#include <list>
#include <memory>

#include "server/lobby/tournaments/timed_pairing.hpp"
#include "server/lobby/tournaments/tournament_keeper.hpp"
#include "server/lobby/tournaments/trial_rooms.hpp"
#include "server/tournament/report.hpp"

namespace rowduel::server {

/// Runs one tournament: calls each match as it falls due, seats its players, and takes its result.
class TournamentRunner {
 public:
  /// In a full tournament, one address keeps only so many places for people who are not connected.
  static constexpr int max_absent_per_address = 64;

  TournamentRunner(TournamentRecord record, bool is_stored, RoomDirectory& rooms);
  TournamentRunner(const TournamentRunner&) = delete;
  TournamentRunner& operator=(const TournamentRunner&) = delete;

  /// Returns the tournament with only the changes that have taken effect.
  const Tournament& tournament() const { return keeper_.tournament(); }
  TournamentKeeper& keeper() { return keeper_; }
  const TournamentKeeper& keeper() const { return keeper_; }
  LiveState live_state() const;
  /// Grows whenever `tournament` or `live_state` changes by anything but time.
  std::int64_t revision() const { return revision_; }
  proto::TournamentNews news_for(const std::string& player) const;
  /// It is unfinished, or finished so lately that its podium is still on show.
  bool is_shown() const;
  /// Returns `never` while the tournament is unfinished.
  Tick shown_until() const { return shown_until_; }
  bool has_calls() const { return !calls_.empty() || !trial_rooms_.empty(); }
  Tick time_left() const { return time_left_; }

  /// Returns the matches that are being played or have just ended, except the given one.
  std::vector<Pairing> begun(int except = 0) const;
  /// Looks for the match in the tournament, and then among the matches that are called.
  std::optional<Pairing> pairing(const Tournament& in, int number) const;

  /// Remembers where someone entered from, with no address for one whom the organiser added.
  void note_entry(const std::string& id, const std::optional<std::string>& address);
  /// Picks who makes room when it is full: the latest absent entrant of an address with too many.
  int entrant_to_displace(const Tournament& in, Members& members) const;
  /// Counts a return to a running tournament, and gives the time to wait if there were too many.
  Tick take_return(const std::string& player);
  /// If that player is in one of its matches, they lose it and are withdrawn.
  void forfeit_match_of(const std::string& player);

  void follow(const Changes& changes);
  void list_called(Availability& people) const;
  void update(Availability& people);
  /// Gives the result to the keeper, whose next write then goes together with the match.
  void note(const MatchFinished& event);

 private:
  struct Call {
    Pairing pairing;
    /// The room stays open until the reservation is over.
    Room& room;
    std::shared_ptr<Reservation> reservation;
    /// Someone who is in another duel gets more time, but not past this.
    Tick last_deadline = never;
    std::vector<Seat> awaited{Seat::a, Seat::b};
    PerSeat<bool> has_been_ready;
    PerSeat<Usher> ushers;
    bool has_begun = false;
    PerSeat<int> wins;
  };

  struct Arrival {
    std::optional<std::string> address = "";
    std::int64_t order = 0;
  };

  void show(const TournamentUpdate& update);
  void bring_back(int entrant);
  void run_clock();
  void add_consequences();
  void add_next_match(int entrant, proto::TournamentNews& news) const;
  const Call* call_of(int entrant) const;
  bool has_match_in_hand(int entrant) const;

  // These are defined in tournament_calls.cpp.
  /// The match is a final that waits for the organiser.
  bool is_held(const Pairing& match) const;
  bool is_still_wanted(const Call& call) const;
  void end_call(Call& call);
  /// Returns whether the call is over.
  bool follow_call(Call& call, Availability& people);
  void seat_players(Call& call, const Availability& people);
  void record_no_show(const Call& call);
  bool is_free(int entrant, const Availability& people) const;
  void call_due_matches(Availability& people);
  void pair_free_players(Availability& people);
  /// Returns false if no more matches can be called just now.
  bool open_call(const Pairing& pairing, Availability& people);

  RoomDirectory& rooms_;
  TournamentKeeper keeper_;
  TimedPairing meetings_;
  TrialRooms trial_rooms_{rooms_, keeper_};
  /// The index is the entrant. It is filled only in an elimination or a time trial, or after the
  /// end.
  std::vector<proto::Standing> standings_;
  /// This maps each entrant to the tick at which their last match here ended.
  std::map<int, Tick> last_played_;
  std::map<int, RateLimit<>> returns_;
  /// The key is the entrant's id. Entries from before a restart count as one address.
  std::map<std::string, Arrival> arrivals_;
  std::list<Call> calls_;
  std::int64_t revision_ = 0;
  Tick time_left_;
  Tick clock_read_at_;
  Tick shown_until_ = never;
};

}  // namespace rowduel::server
