#pragma once

#include <string>
#include <vector>

#include "server/records/tournament_record.hpp"

namespace rowduel::server {

/// In place of an entrant's index: the seat stays empty, so the other player has a bye.
constexpr int no_entrant = -1;
/// In place of an entrant's index: an earlier match will say who it is.
constexpr int unknown_entrant = -2;

/// One match of a tournament, played or not.
struct Pairing {
  int number = 0;
  proto::TournamentRound round;
  /// Its place among the `slots` of its round, for drawing the bracket.
  int slot = 0;
  int slots = 1;
  PerSeat<int> entrants{unknown_entrant, unknown_entrant};
  const Decision* decision = nullptr;

  bool is_due() const { return decision == nullptr && entrants.a >= 0 && entrants.b >= 0; }
};

/// A record, with all that follows from it. It never changes: a change makes a new one. It reads no
/// clock and knows no rooms.
class Tournament {
 public:
  /// Gives the walkovers that withdrawals have earned, and sets the phase.
  explicit Tournament(TournamentRecord record);
  Tournament(const Tournament&) = delete;
  Tournament& operator=(const Tournament&) = delete;

  const TournamentRecord& record() const { return record_; }
  const proto::TournamentCreate& settings() const { return record_.settings; }
  bool is_running() const { return record_.phase == proto::TournamentPhase::running; }

  /// In the order of play, without byes. A timed tournament has only those that are decided.
  const std::vector<Pairing>& pairings() const { return pairings_; }
  const Pairing* pairing(int number) const;
  /// In the order of the record's entrants.
  const std::vector<proto::Standing>& standings() const { return standings_; }
  /// False if a recorded result is between two who do not meet there.
  bool is_consistent() const { return is_consistent_; }

 private:
  friend class BracketBuilder;

  /// Finds or makes the pairing's decision, and lists it unless it is a bye.
  void add(Pairing& pairing);
  void add_round_robin();
  void count_results();
  void rank_by_points();

  TournamentRecord record_;
  std::vector<Pairing> pairings_;
  std::vector<proto::Standing> standings_;
  bool is_consistent_ = true;
};

/// Two for a win and one for a draw.
inline int points_of(const proto::Standing& standing) {
  return 2 * standing.wins + standing.draws;
}

/// The index of the entrant with that key, or `no_entrant`.
int entrant_with_key(const TournamentRecord& record, const std::string& key_hash);
int entrant_named(const TournamentRecord& record, const std::string& name);

}  // namespace rowduel::server
