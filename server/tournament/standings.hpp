#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/tournament/tournament.hpp"

namespace rowduel::server {

/// The key is the player's id.
using EntrantRatings = std::map<std::string, double>;

/// Returns whether the seeds will depend on the entrants' ratings.
bool awaits_seeding_by_rating(const Tournament& tournament);
/// Returns the indexes of those who would play if it started now, first seed first.
std::vector<int> seeding_order(const Tournament& tournament, const EntrantRatings& ratings);

/// The index is the entrant. Someone who is banned or erased has no place, and the others move up.
/// Nobody has a place in a tournament that was cancelled, or ended before any result. Nor has
/// anyone who was still in an elimination when it was ended, or has finished no try in a time
/// trial.
std::vector<proto::Standing> standings_by_entrant(const Tournament& tournament);
/// Returns one line for each player, best first. `ratings` matters only before the start.
std::vector<proto::Standing> standings_of(const Tournament& tournament,
                                          const EntrantRatings& ratings = {});

/// Says how one player came out of a tournament.
struct Finish {
  std::string player;
  int place = 1;
};

/// Returns what a season counts of a tournament: nothing, unless it has finished with a champion.
/// Someone who lost every one of their matches by being absent is left out.
std::vector<Finish> finishes_of(const Tournament& tournament);

}  // namespace rowduel::server
