#pragma once

#include <list>
#include <memory>
#include <set>
#include <unordered_map>

#include "server/lobby/rooms/room_directory.hpp"
#include "server/tournament/report.hpp"

namespace rowduel::server {

/// Who can be called to a match, by key. All of a server's tournaments share it.
struct Availability {
  std::unordered_multimap<std::string, Member*> connections;
  /// They have a match already.
  std::set<std::string> called;

  bool is_in_duel(const std::string& key_hash) const;
};

/// Runs one tournament: calls each match as it falls due, seats its players, and takes its result.
class TournamentRunner : public std::enable_shared_from_this<TournamentRunner> {
 public:
  TournamentRunner(TournamentRecord record, RoomDirectory& rooms);

  /// With changes that are not on disk yet, of which nobody may hear.
  const Tournament& latest() const { return *latest_; }
  const std::shared_ptr<const Tournament>& stored() const { return stored_; }
  LiveState live_state() const;
  /// Grows whenever `stored` or `live_state` changes by anything but time.
  std::int64_t revision() const { return revision_; }
  proto::TournamentNews news_for(const std::string& key_hash) const;
  /// When it finished, if it has.
  Tick finished_at() const { return finished_at_; }

  /// A copy of the latest record, to pass to `change`.
  TournamentRecord draft() const;
  /// `then` is called once the store has tried to keep it.
  void change(TournamentRecord record, std::function<void()> then = {});
  /// The matches that are being played, but for the one with this number.
  std::vector<Pairing> begun(int except = 0) const;
  /// From the bracket, or else from the matches that are called.
  const Pairing* pairing(int number) const;

  void list_called(Availability& people) const;
  void update(Availability& people);
  /// Passes the result to the saver, which must then write it together with the match.
  void note(const MatchFinished& event);

 private:
  struct Call {
    Pairing pairing;
    /// It stays open until the reservation is over.
    Room& room;
    std::shared_ptr<Reservation> reservation;
    /// Someone who is in another duel gets more time, but not past this.
    Tick last_deadline = never;
    std::vector<Seat> awaited{Seat::a, Seat::b};
    PerSeat<bool> has_been_ready;
    PerSeat<Tick> solo_ends_at{never, never};
    bool has_begun = false;
  };

  void keep(TournamentRecord record, std::function<void()> then);
  void show(std::shared_ptr<const Tournament> tournament);
  void run_clock();

  // These are in tournament_calls.cpp.
  bool is_still_wanted(const Call& call) const;
  void end_call(Call& call);
  /// Returns whether the call is over.
  bool follow_call(Call& call, const Availability& people);
  void seat_player(Call& call, Seat seat, const Availability& people);
  void record_no_show(const Call& call);
  bool is_free(int entrant, const Availability& people) const;
  bool has_room_for_call() const;
  void call_due_matches(Availability& people);
  void pair_free_players(Availability& people);
  bool open_call(const Pairing& pairing, Availability& people);

  RoomDirectory& rooms_;
  std::shared_ptr<const Tournament> latest_;
  std::shared_ptr<const Tournament> stored_;
  /// By entrant: their next match in `stored_`, or null.
  std::vector<const Pairing*> next_match_;
  /// By entrant: when their last match here ended.
  std::map<int, Tick> last_played_;
  std::list<Call> calls_;
  std::int64_t revision_ = 0;
  Tick time_left_;
  Tick clock_read_at_;
  Tick finished_at_ = never;
};

}  // namespace rowduel::server
