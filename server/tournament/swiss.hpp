#pragma once

#include <vector>

#include "server/records/tournament_record.hpp"
#include "server/tournament/pairing.hpp"

namespace rowduel::server {

/// Reads the rounds that a Swiss tournament has paired so far. Its matches are numbered straight
/// through, and the pairings have no decisions.
class Swiss {
 public:
  explicit Swiss(const std::vector<SwissRound>& rounds) : rounds_(rounds) {}

  int round_count() const { return static_cast<int>(rounds_.size()); }
  int match_count() const { return matches_before(round_count() + 1); }
  int matches_before(int round) const;
  /// `number` is from 1 to `match_count`.
  Pairing numbered(int number) const;
  /// `round` is from 1 to `round_count`, as below.
  std::vector<Pairing> in_round(int round) const;
  /// Returns `no_entrant` if nobody had one.
  int bye_in(int round) const;

 private:
  const std::vector<SwissRound>& rounds_;
};

}  // namespace rowduel::server
