#pragma once

#include <algorithm>
#include <stdexcept>

#include "server/tournament/changes.hpp"

namespace rowduel::test {

/// The player whose name and id are "P" and that number.
inline server::TournamentEntrant entrant_numbered(int number) {
  const std::string name = "P" + std::to_string(number);
  return {.id = name, .player = name, .name = name, .seed = number};
}

/// Entrant N is called "PN", has that seed, and has index N - 1.
inline server::Tournament started(proto::Format format, int count) {
  server::TournamentRecord record{
      {.id = "cup", .settings = {.name = "Cup", .format = format}, .starters = count}};
  for (int number = 1; number <= count; ++number)
    record.entrants.push_back(entrant_numbered(number));
  return server::Tournament(std::move(record));
}

/// Does what is planned, and gives the walkovers that follow. Returns false if it was refused.
inline bool carry_out(server::Tournament& tournament, const server::tournament::Plan& plan) {
  const auto* update = std::get_if<server::TournamentUpdate>(&plan);
  if (update == nullptr) return false;
  tournament.apply(*update);
  tournament.apply(tournament.walkovers());
  return true;
}

inline void award(server::Tournament& tournament, const server::Pairing& pairing,
                  std::optional<Seat> winner) {
  const server::Decision decision{pairing.entrants, winner,
                                  winner ? proto::Ending::played : proto::Ending::no_show};
  carry_out(tournament, server::TournamentUpdate{.decisions = {{pairing.number, decision}}});
}

/// Calls `play(tournament, pairing)` for the first match that is due, until it has finished.
server::Tournament played_out(server::Tournament tournament, const auto& play) {
  while (tournament.is_running()) {
    const std::vector<server::Pairing> due = tournament.due(1);
    if (due.empty()) throw std::runtime_error("the tournament has stalled");
    play(tournament, due.front());
    if (!tournament.is_consistent())
      throw std::runtime_error("a result no longer fits the bracket");
  }
  return tournament;
}

}  // namespace rowduel::test
