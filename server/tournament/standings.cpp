#include "server/tournament/standings.hpp"

#include <algorithm>
#include <span>
#include <tuple>

namespace rowduel::server {
namespace {

using Standings = std::vector<proto::Standing>;

struct Merit {
  int points = 0;
  int wins_among_equals = 0;
  int round_difference = 0;

  auto operator<=>(const Merit&) const = default;
};

/// Calls `visit` with each run of the sorted `entrants` that has one value of `key`.
void for_each_level(std::span<const int> entrants, const auto& key, const auto& visit) {
  while (!entrants.empty()) {
    const auto end = std::ranges::find_if(
        entrants, [&](int entrant) { return key(entrant) != key(entrants.front()); });
    visit(std::span(entrants.begin(), end));
    entrants = {end, entrants.end()};
  }
}

/// `ranked` is sorted by points.
void count_wins_among_equals(const Tournament& tournament, const std::vector<int>& ranked,
                             std::vector<Merit>& merits) {
  const auto count = [&](const Decision& decision) {
    if (decision.winner && !decision.is_void)
      ++merits[decision.entrants[*decision.winner]].wins_among_equals;
  };
  const auto points = [&](int entrant) { return merits[entrant].points; };
  const Decisions& decisions = tournament.record().decisions;
  if (tournament.is_timed() || tournament.has_merged_entries()) {
    return decisions.for_each([&](int number, const Decision& decision) {
      const std::optional<Decision> counted = tournament.as_counted(number, decision);
      if (counted && points(counted->entrants.a) == points(counted->entrants.b)) count(*counted);
    });
  }
  // Here two meet once, under a known number, so only the equals' own matches need be read.
  for_each_level(ranked, points, [&](std::span<const int> equals) {
    for (std::size_t one = 1; one < equals.size() && points(equals[0]) > 0; ++one) {
      for (const int another : equals.first(one)) {
        if (const Decision* met = decisions.find(RoundRobin::number_of(equals[one], another)))
          count(*met);
      }
    }
  });
}

/// Those level on points are told apart by their wins against each other, and then by rounds.
void rank_by_points(const Tournament& tournament, std::vector<int> ranked, Standings& standings) {
  // Those who have no place are level with nobody who has.
  std::vector<Merit> merits(standings.size(), {.points = -1});
  for (const int entrant : ranked) {
    const Tally& tally = tournament.tally_of(entrant);
    merits[entrant] = {tally.points(), 0, tally.round_difference};
  }
  const auto merit = [&](int entrant) { return merits[entrant]; };
  std::ranges::sort(ranked, std::greater(), merit);
  count_wins_among_equals(tournament, ranked, merits);
  std::ranges::sort(ranked, std::greater(), merit);

  int place = 1;
  for_each_level(ranked, merit, [&](std::span<const int> sharers) {
    for (const int entrant : sharers) standings[entrant].place = place;
    place += static_cast<int>(sharers.size());
  });
  const auto name_if_it_splits = [&](proto::TieBreak tie_break, int Merit::* figure) {
    return [&, tie_break, figure](std::span<const int> level) {
      if (merits[level.front()].*figure == merits[level.back()].*figure) return;
      for (const int entrant : level) standings[entrant].tie_break = tie_break;
    };
  };
  for_each_level(
      ranked, [&](int entrant) { return merits[entrant].points; },
      name_if_it_splits(proto::TieBreak::head_to_head, &Merit::wins_among_equals));
  for_each_level(
      ranked,
      [&](int entrant) {
        return std::pair(merits[entrant].points, merits[entrant].wins_among_equals);
      },
      name_if_it_splits(proto::TieBreak::rounds, &Merit::round_difference));
}

void rank_by_bracket(const Tournament& tournament, const std::vector<int>& ranked,
                     Standings& standings) {
  const bool was_cut_short = tournament.heading().was_ended;
  std::vector<int> vacated;
  for (int entrant = 0; entrant < tournament.entrant_count() && !was_cut_short; ++entrant) {
    if (!std::ranges::binary_search(ranked, entrant))
      vacated.push_back(tournament.knocked_out_in(entrant).value_or(1));
  }
  for (const int entrant : ranked) {
    if (was_cut_short && !standings[entrant].out) continue;
    const int place = tournament.knocked_out_in(entrant).value_or(1);
    standings[entrant].place =
        place - std::ranges::count_if(vacated, [place](int free) { return free < place; });
  }
}

}  // namespace

bool awaits_seeding_by_rating(const Tournament& tournament) {
  return !tournament.heading().starters && tournament.settings().seeding == proto::Seeding::rating;
}

std::vector<int> seeding_order(const Tournament& tournament, const EntrantRatings& ratings) {
  std::vector<int> order;
  std::vector<double> merits(tournament.entrants().size());
  for (int entrant = 0; entrant < tournament.entrant_count(); ++entrant) {
    if (!tournament.is_gone(entrant)) order.push_back(entrant);
    const auto found = ratings.find(tournament.entrants()[entrant].player);
    if (found != ratings.end()) merits[entrant] = found->second;
  }
  if (awaits_seeding_by_rating(tournament))
    std::ranges::stable_sort(order, std::greater(), [&](int entrant) { return merits[entrant]; });
  return order;
}

Standings standings_by_entrant(const Tournament& tournament) {
  Standings standings;
  standings.reserve(tournament.entrants().size());
  std::vector<int> ranked;
  for (int index = 0; index < tournament.entrant_count(); ++index) {
    const TournamentEntrant& entrant = tournament.entrants()[index];
    const Tally& tally = tournament.tally_of(index);
    standings.push_back({.name = entrant.shown_name(),
                         .seed = entrant.seed,
                         .wins = tally.wins,
                         .draws = tally.draws,
                         .losses = tally.losses,
                         .out = tournament.knocked_out_in(index).has_value(),
                         .withdrawn = tournament.is_gone(index),
                         .round_difference = tally.round_difference});
    if (entrant.is_hidden) continue;
    standings.back().player = entrant.player;
    if (!tournament.is_gone(index) || !tournament.is_duplicate(index)) ranked.push_back(index);
  }

  const TournamentHeading& heading = tournament.heading();
  if (heading.is_cancelled || (heading.was_ended && !tournament.has_results())) return standings;
  if (tournament.is_elimination()) {
    rank_by_bracket(tournament, ranked, standings);
  } else {
    rank_by_points(tournament, std::move(ranked), standings);
  }
  return standings;
}

Standings standings_of(const Tournament& tournament, const EntrantRatings& ratings) {
  Standings all = standings_by_entrant(tournament);
  std::vector<int> order;
  if (tournament.heading().starters) {
    for (int entrant = 0; entrant < tournament.entrant_count(); ++entrant) {
      if (!tournament.is_gone(entrant) || !tournament.is_duplicate(entrant))
        order.push_back(entrant);
    }
    std::ranges::sort(order, {}, [&](int entrant) {
      return std::tuple(!all[entrant].player, all[entrant].place, all[entrant].seed);
    });
  } else {
    order = seeding_order(tournament, ratings);
    for (int seed = 0; const int entrant : order) all[entrant].seed = ++seed;
  }
  Standings listed;
  listed.reserve(order.size());
  for (const int entrant : order) listed.push_back(std::move(all[entrant]));
  return listed;
}

}  // namespace rowduel::server
