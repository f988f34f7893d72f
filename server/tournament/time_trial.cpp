#include "server/tournament/time_trial.hpp"

#include <algorithm>

namespace rowduel::server {

std::int64_t merit_of(const Tournament& tournament, const Try& each) {
  return objective_of(tournament.settings().rules).merit(each.ticks, each.score);
}

int tries_begun(const Tournament& tournament, const std::string& player) {
  int tries = 0;
  for (const TournamentEntrant& entrant : tournament.entrants()) {
    if (entrant.player == player) tries = std::max(tries, entrant.tries);
  }
  return tries;
}

TournamentUpdate with_try(const Tournament& tournament, int entrant, int number,
                          const std::optional<Try>& result) {
  TournamentEntrant changed = tournament.entrants()[entrant];
  changed.tries = std::max(changed.tries, number);
  if (result) {
    std::vector<Try>& best = changed.best_tries;
    best.insert(
        std::ranges::upper_bound(best, merit_of(tournament, *result), std::greater(),
                                 [&](const Try& each) { return merit_of(tournament, each); }),
        *result);
    if (best.size() > tries_kept) best.pop_back();
  }
  return {.entrants = {{entrant, std::move(changed)}}};
}

}  // namespace rowduel::server
