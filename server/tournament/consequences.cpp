#include "server/tournament/consequences.hpp"

#include <algorithm>

#include "server/tournament/swiss_pairing.hpp"

namespace rowduel::server {
namespace {

TournamentUpdate walkovers_in_bracket(const Tournament& tournament) {
  std::vector<bool> gone;
  for (int entrant = 0; entrant < tournament.entrant_count() && tournament.is_running(); ++entrant)
    gone.push_back(tournament.is_gone(entrant));
  return {.decisions = build_bracket(tournament.record(), std::move(gone)).walkovers};
}

TournamentUpdate walkovers_in_round_robin(const Tournament& tournament) {
  TournamentUpdate update;
  for (int one = 0; one < tournament.entrant_count(); ++one) {
    const bool is_gone = tournament.is_gone(one);
    if (is_gone ? !tournament.next_match(one) : !tournament.has_other_entry(one)) continue;
    for (int another = 0; another < tournament.entrant_count(); ++another) {
      const int number = RoundRobin::number_of(one, another);
      if (one == another || tournament.record().decisions.find(number) != nullptr) continue;
      const auto [a, b] = std::minmax(one, another);
      if (is_gone && (!tournament.is_gone(another) || one < another)) {
        update.decisions.push_back(
            {number, walkover({a, b}, tournament.is_gone(a), tournament.is_gone(b))});
      } else if (!is_gone && !tournament.is_gone(another) &&
                 tournament.first_meeting(one, another) != 0) {
        // Someone who has met a player's other entry need not play them again. This counts for
        // neither.
        update.decisions.push_back({number, walkover({a, b}, a == one, b == one)});
      }
    }
  }
  return update;
}

/// Returns those who are still in, best first, with all that they did under any of their entries.
std::vector<SwissPlayer> swiss_players(const Tournament& tournament) {
  std::vector<SwissPlayer> players;
  players.reserve(tournament.entrants().size());
  for (int entrant = 0; entrant < tournament.entrant_count(); ++entrant)
    players.push_back({entrant, tournament.tally_of(entrant).points()});
  const Swiss swiss = tournament.swiss();
  for (int round = 1; round <= swiss.round_count(); ++round) {
    for (const Pairing& match : swiss.in_round(round)) {
      const int a = tournament.counted_entry(match.entrants.a);
      const int b = tournament.counted_entry(match.entrants.b);
      players[a].has_met.set(b);
      players[b].has_met.set(a);
    }
    if (const int resting = swiss.bye_in(round); resting != no_entrant)
      players[tournament.counted_entry(resting)].has_had_bye = true;
  }
  std::erase_if(players, [&](const SwissPlayer& each) { return tournament.is_gone(each.entrant); });
  std::ranges::sort(players, {}, [&](const SwissPlayer& each) {
    return std::pair(-each.points, tournament.entrants()[each.entrant].seed);
  });
  return players;
}

TournamentUpdate next_step_in_swiss(const Tournament& tournament) {
  TournamentUpdate update;
  const std::vector<Pairing> unplayed = tournament.due(proto::max_tournament_matches);
  for (const Pairing& match : unplayed) {
    const bool is_a_gone = tournament.is_gone(match.entrants.a);
    const bool is_b_gone = tournament.is_gone(match.entrants.b);
    if (is_a_gone || is_b_gone)
      update.decisions.push_back({match.number, walkover(match.entrants, is_a_gone, is_b_gone)});
  }
  // No round is paired in a pause, so that the organiser can first add someone or correct a result.
  if (!unplayed.empty() || tournament.heading().is_paused) return update;

  TournamentHeading& heading = update.heading.emplace(tournament.heading());
  const std::vector<SwissPlayer> players = swiss_players(tournament);
  if (players.size() < 2) {
    heading.early_end = proto::EarlyEnd::too_few_players;
  } else if (std::optional<SwissRound> round = pair_swiss_round(players)) {
    heading.swiss_rounds.push_back(std::move(*round));
  } else {
    heading.early_end = proto::EarlyEnd::no_pairing;
  }
  return update;
}

}  // namespace

TournamentUpdate next_consequence(const Tournament& tournament) {
  if (!tournament.heading().starters) return {};
  if (tournament.is_elimination()) return walkovers_in_bracket(tournament);
  if (!tournament.is_running() || tournament.has_clock()) return {};
  return tournament.is_swiss() ? next_step_in_swiss(tournament)
                               : walkovers_in_round_robin(tournament);
}

}  // namespace rowduel::server
