#pragma once

#include <algorithm>
#include <stdexcept>

#include "server/tournament/changes.hpp"

namespace rowduel::test {

/// Entrant N is called "PN", has that key and that seed, and has index N - 1.
inline server::TournamentRecord started(proto::Format format, int count) {
  server::TournamentRecord record{.id = "cup", .settings = {.name = "Cup", .format = format}};
  for (int number = 1; number <= count; ++number) {
    const std::string name = "P" + std::to_string(number);
    record.entrants.push_back({name, name, number});
  }
  record.phase = proto::TournamentPhase::running;
  return record;
}

inline void award(server::TournamentRecord& record, const server::Pairing& pairing,
                  std::optional<Seat> winner) {
  record.decisions[pairing.number] = {pairing.entrants, winner,
                                      winner ? proto::Ending::played : proto::Ending::no_show};
}

/// Calls `play(record, pairing)` for a set of matches that can be played side by side, again and
/// again until the tournament has finished.
server::TournamentRecord played_out(server::TournamentRecord record, const auto& play) {
  for (;;) {
    const server::Tournament now(record);
    record = now.record();
    if (!now.is_consistent()) throw std::runtime_error("a result no longer fits the bracket");
    if (!now.is_running()) return record;
    if (std::ranges::none_of(now.pairings(), &server::Pairing::is_due))
      throw std::runtime_error("the tournament has stalled");
    std::vector<int> busy(record.entrants.size());
    for (const server::Pairing& pairing : now.pairings()) {
      if (!pairing.is_due() || busy[pairing.entrants.a] + busy[pairing.entrants.b] > 0) continue;
      busy[pairing.entrants.a] = busy[pairing.entrants.b] = 1;
      play(record, pairing);
    }
  }
}

}  // namespace rowduel::test
