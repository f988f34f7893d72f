#pragma once

#include "server/tournament/tournament.hpp"

namespace rowduel::server {

/// Works out a single or double elimination from its seeds and results, round by round.
class BracketBuilder {
 public:
  explicit BracketBuilder(Tournament& tournament) : tournament_(tournament) {}

  /// Fills in the tournament's pairings, and the places of those who are out.
  void build();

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

  /// Losers drop to the losers' bracket.
  Outcome play_round(const Column& column, proto::TournamentRound round);
  /// Losers are out. Returns the winners.
  Column play_last_chance(const Column& column, proto::TournamentRound round);
  /// Gives one place to all who are in `out_`.
  void place_those_out();

  Tournament& tournament_;
  int last_number_ = 0;
  /// Who goes out in the round being built. Some may be unknown yet.
  Column out_;
  int still_in_ = static_cast<int>(tournament_.record().entrants.size());
};

}  // namespace rowduel::server
