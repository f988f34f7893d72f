#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/tournament/tournament.hpp"

namespace rowduel::server {

/// By player.
using EntrantRatings = std::map<std::string, double>;

/// Whether the seeds will depend on the entrants' ratings.
bool awaits_seeding_by_rating(const Tournament& tournament);
/// The indexes of those who would play if it started now, first seed first.
std::vector<int> seeding_order(const Tournament& tournament, const EntrantRatings& ratings);

/// By entrant. Someone who is banned or erased has no place, and those behind them move up. Nobody
/// has one in a tournament that was cancelled, or ended before any result. Nor has anyone who was
/// still in an elimination when it was ended.
std::vector<proto::Standing> standings_by_entrant(const Tournament& tournament);
/// Best first, with one line for each player. `ratings` matters only before the start.
std::vector<proto::Standing> standings_of(const Tournament& tournament,
                                          const EntrantRatings& ratings = {});

}  // namespace rowduel::server
