#pragma once

#include <algorithm>
#include <stdexcept>

#include "common/random.hpp"
#include "server/tournament/changes.hpp"
#include "server/tournament/consequences.hpp"

namespace rowduel::test {

/// The player whose name and id are "P" and that number.
inline server::TournamentEntrant entrant_numbered(int number) {
  const std::string name = "P" + std::to_string(number);
  return {.id = name, .player = name, .name = name, .seed = number};
}

/// Does what is planned, and all that follows from it. Returns false if it was refused.
inline bool carry_out(server::Tournament& tournament, const server::tournament::Plan& plan) {
  const auto* update = std::get_if<server::TournamentUpdate>(&plan);
  if (update == nullptr) return false;
  tournament.apply(*update);
  for (server::TournamentUpdate next; !(next = server::next_consequence(tournament)).empty();)
    tournament.apply(next);
  return true;
}

/// Entrant N is called "PN", has that seed, and has index N - 1.
inline server::Tournament started(proto::TournamentCreate settings, int count) {
  settings.name = "Cup";
  server::TournamentRecord record{{.id = "cup", .settings = settings, .starters = count}};
  for (int number = 1; number <= count; ++number)
    record.entrants.push_back(entrant_numbered(number));
  server::Tournament tournament(std::move(record));
  tournament.apply(server::next_consequence(tournament));
  return tournament;
}

inline server::Tournament started(proto::Format format, int count) {
  return started({.format = format}, count);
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

/// Plays a Swiss tournament out at random, with draws, no-shows, withdrawals, returns and
/// latecomers.
inline server::Tournament swiss_with_troubles(int count, Random& random) {
  const auto below = [&](int limit) { return static_cast<int>(random.below(limit)); };
  const proto::TournamentCreate settings{.format = proto::Format::swiss,
                                         .rounds = 3 + below(count < 16 ? 10 : 3)};
  return played_out(
      started(settings, count), [&](server::Tournament& swiss, const server::Pairing& due) {
        const server::TournamentEntrant anyone = swiss.entrants()[below(swiss.entrant_count())];
        const int trouble = below(40);
        if (trouble == 0) {
          carry_out(swiss, server::tournament::withdraw(swiss, {anyone.player}));
        } else if (trouble < 3) {
          const auto entrant = trouble == 1 ? anyone : entrant_numbered(swiss.entrant_count() + 1);
          carry_out(swiss, server::tournament::enter(swiss, {entrant}, {}));
        } else {
          server::Decision decision{due.entrants, both_seats[below(2)]};
          decision.wins[*decision.winner] = 2;
          decision.wins[other(*decision.winner)] = static_cast<std::int16_t>(below(2));
          if (trouble < 5) decision = {due.entrants, decision.winner, proto::Ending::no_show};
          if (trouble == 5) decision = {due.entrants, std::nullopt, proto::Ending::no_show};
          if (trouble == 6) decision = {due.entrants, std::nullopt, proto::Ending::played};
          carry_out(swiss, server::TournamentUpdate{.decisions = {{due.number, decision}}});
        }
      });
}

}  // namespace rowduel::test
