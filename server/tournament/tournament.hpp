#pragma once

#include <string>
#include <vector>

#include "server/records/changes.hpp"
#include "server/records/tournament_record.hpp"
#include "server/tournament/bracket_builder.hpp"
#include "server/tournament/round_robin.hpp"
#include "server/tournament/swiss.hpp"

namespace rowduel::server {

/// Adds up one entrant's results, without any voided match.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int round_difference = 0;

  /// A win gives two points, and a draw one.
  int points() const { return 2 * wins + draws; }
  bool operator==(const Tally&) const = default;
};

/// Holds a tournament's record and all that follows from it. It reads no clock and knows no rooms.
/// An update or a copy costs in proportion to the entrants, however many matches there are.
class Tournament {
 public:
  explicit Tournament(TournamentRecord record);

  void apply(const TournamentUpdate& update);
  /// Applies new names, bans, merges and voids. Returns whether any concerned it.
  bool follow(const Changes& changes);

  const TournamentRecord& record() const { return record_; }
  const TournamentHeading& heading() const { return record_.heading; }
  const proto::TournamentCreate& settings() const { return record_.heading.settings; }
  const std::vector<TournamentEntrant>& entrants() const { return record_.entrants; }
  int entrant_count() const { return static_cast<int>(record_.entrants.size()); }
  proto::TournamentPhase phase() const { return record_.heading.phase; }
  bool is_running() const { return phase() == proto::TournamentPhase::running; }
  bool is_finished() const { return phase() == proto::TournamentPhase::finished; }
  bool is_timed() const { return settings().format == proto::Format::timed; }
  bool is_time_trial() const { return settings().format == proto::Format::time_trial; }
  bool has_clock() const { return proto::has_clock(settings().format); }
  bool is_swiss() const { return settings().format == proto::Format::swiss; }
  bool is_elimination() const { return proto::is_elimination(settings().format); }
  bool is_round_robin() const { return settings().format == proto::Format::round_robin; }

  /// Returns the index of that player's entry, or `no_entrant`.
  int entrant_of(const std::string& player) const;
  int entrant_named(const std::string& name) const;
  /// This entry's player has been merged with another entrant, whose entry is the one that counts.
  bool is_duplicate(int entrant) const { return entrant_of(entrants()[entrant].player) != entrant; }
  /// An entrant who is withdrawn, banned, erased or a duplicate plays no more.
  bool is_gone(int entrant) const { return gone_[entrant]; }
  /// Returns the place of someone who is out of an elimination, with banned entrants still counted.
  std::optional<int> knocked_out_in(int entrant) const;
  /// In a table, two entries of one player are added up as the one that counts.
  const Tally& tally_of(int entrant) const {
    return has_merged_entries() ? merged_tallies_[entrant] : tallies_[entrant];
  }
  bool has_merged_entries() const { return !merged_tallies_.empty(); }
  bool has_other_entry(int entrant) const {
    return has_merged_entries() && same_player_[entrant].size() > 1;
  }
  /// Returns the entry under which this one's results are added up, which is usually itself.
  int counted_entry(int entrant) const {
    return has_merged_entries() ? same_player_[entrant].front() : entrant;
  }
  /// In a round robin with merged entries, this returns the lowest number of a real result between
  /// any entries of these two players, or 0.
  int first_meeting(int one, int another) const;
  /// Returns the decision between the entries that count, or nothing if a merge has left it out:
  /// nobody plays themselves, and in a round robin two players meet once.
  std::optional<Decision> as_counted(int number, const Decision& decision) const;
  /// Returns whether anyone has won or drawn other than by an opponent's leaving.
  bool has_results() const { return result_count_ > 0; }

  /// A timed tournament has only the matches that are decided.
  int match_count() const;
  std::optional<Pairing> pairing(int number) const;
  /// The matches are in the order of play, without byes.
  std::vector<Pairing> pairings(int from = 0, int limit = proto::max_tournament_matches) const;
  /// Returns the first matches that could be played now if their players were free.
  std::vector<Pairing> due(int limit) const;
  /// Returns the entrant's first undecided match, while the tournament runs.
  std::optional<Pairing> next_match(int entrant) const;
  /// Call this only for a round robin that has started.
  RoundRobin round_robin() const { return {*heading().starters, entrant_count()}; }
  /// The result is valid until this tournament changes.
  Swiss swiss() const { return Swiss(heading().swiss_rounds); }
  bool is_consistent() const { return bracket_.is_consistent; }

 private:
  void count(const Decision& decision, int sign);
  void change_decisions(const std::vector<DecisionChange>& changes, std::vector<bool>& touched);
  /// `touched` says for each entrant whether their next match may have changed.
  void work_out(const std::vector<bool>& touched);
  void count_byes(int sign);
  /// The matches must be in the order of play.
  void find_next_among(const std::vector<Pairing>& matches);
  int find_next_in_round_robin(int entrant) const;
  void index_players();
  void add_up_merged_entries();
  /// `schedule` is a `RoundRobin` or a `Swiss`.
  std::vector<Pairing> undecided_in(const auto& schedule, int first_round, int limit) const;
  Pairing with_decision(Pairing pairing) const;

  TournamentRecord record_;
  std::vector<Tally> tallies_;
  /// These two are empty unless a player has several entries in a table. The second has, by
  /// entrant, all the entries of that player, with the one that counts first.
  std::vector<Tally> merged_tallies_;
  std::vector<std::vector<int>> same_player_;
  int result_count_ = 0;
  /// This is empty unless this is an elimination that has started.
  Bracket bracket_;
  /// This gives the number of each entrant's first undecided match, or 0.
  std::vector<int> next_numbers_;
  /// These are the indexes of the entries that count, sorted by player.
  std::vector<int> by_player_;
  std::vector<bool> gone_;
};

}  // namespace rowduel::server
