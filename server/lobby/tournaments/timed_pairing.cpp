#include "server/lobby/tournaments/timed_pairing.hpp"

#include <algorithm>

#include "server/tournament/round_robin.hpp"

namespace rowduel::server {

void TimedPairing::note(int number, PerSeat<int> entrants) {
  last_meetings_.resize(proto::max_tournament_matches + 1);
  for (std::uint16_t* last : {&last_meetings_[RoundRobin::number_of(entrants.a, entrants.b)],
                              &last_matches_[entrants.a], &last_matches_[entrants.b]})
    *last = std::max(*last, static_cast<std::uint16_t>(number));
}

int TimedPairing::last_meeting(int one, int another) const {
  return last_meetings_.empty() ? 0 : last_meetings_[RoundRobin::number_of(one, another)];
}

std::vector<PerSeat<int>> TimedPairing::pair(std::vector<int> free,
                                             const std::function<bool(int)>& may_meet_again) const {
  std::vector<PerSeat<int>> pairs;
  while (free.size() >= 2) {
    const int first = free.front();
    free.erase(free.begin());
    const int second =
        std::ranges::min(free, {}, [&](int rival) { return last_meeting(first, rival); });
    const bool has_just_met =
        has_played(first) && last_meeting(first, second) == last_match_of(first);
    if (has_just_met && !may_meet_again(first)) continue;
    std::erase(free, second);
    pairs.push_back({first, second});
  }
  return pairs;
}

}  // namespace rowduel::server
