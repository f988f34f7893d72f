#pragma once

#include <vector>

#include "server/records/tournament_record.hpp"
#include "server/tournament/pairing.hpp"

namespace rowduel::server {

struct Bracket {
  /// In the order of play, without byes.
  std::vector<Pairing> pairings;
  /// By entrant: the place of one who is out.
  std::vector<std::optional<int>> places;
  /// False if a recorded result is between two who do not meet there.
  bool is_consistent = true;
  /// The walkovers that it took for granted, and those that no longer fit, for storing.
  std::vector<DecisionChange> walkovers;
};

/// Works out a single or double elimination from its seeds and results, round by round.
class BracketBuilder {
 public:
  /// `gone` has, by entrant, whether their opponents get walkovers. If it is empty, nobody's do.
  explicit BracketBuilder(const TournamentRecord& record, std::vector<bool> gone = {});

  Bracket build() &&;

 private:
  /// Entrants' indexes, from the top of the bracket. Neighbours meet.
  using Column = std::vector<int>;

  struct Outcome {
    Column winners;
    Column losers;
  };

  Column seeded_column() const;
  void build_double(Column column);
  void build_grand_final(int from_winners, int from_losers);

  /// Finds or makes the pairing's decision, and lists it unless it is a bye.
  void add(Pairing& pairing);
  /// Losers drop to the losers' bracket.
  Outcome play_round(const Column& column, proto::TournamentRound round);
  /// Losers are out. Returns the winners.
  Column play_last_chance(const Column& column, proto::TournamentRound round);
  /// Gives one place to all who are in `out_`.
  void place_those_out();

  const TournamentRecord& record_;
  std::vector<bool> gone_;
  Bracket bracket_;
  int last_number_ = 0;
  /// Who goes out in the round being built. Some may be unknown yet.
  Column out_;
  int still_in_ = static_cast<int>(record_.entrants.size());
};

}  // namespace rowduel::server
