#pragma once

#include <optional>
#include <vector>

#include "server/records/tournament_record.hpp"
#include "server/tournament/matching.hpp"

namespace rowduel::server {

struct SwissPlayer {
  int entrant = 0;
  int points = 0;
  bool has_had_bye = false;
  /// This holds the indexes of the entrants whom they have been paired with.
  Matching::Group has_met;
};

/// Pairs one round, so that no two meet again and nobody has a second bye. Returns nothing only if
/// that is impossible. Equal scores meet where they can, the top half of each against the bottom
/// half. `ranked` is sorted by points, and then by seed.
std::optional<SwissRound> pair_swiss_round(const std::vector<SwissPlayer>& ranked);

}  // namespace rowduel::server
