#include "server/tournament/standings.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>

#include "server/tournament/time_trial.hpp"

namespace rowduel::server {
namespace {

using Standings = std::vector<proto::Standing>;

/// Holds an entrant's points, and then their figure for each of the format's tie-breaks.
using Merit = std::array<std::int64_t, 4>;

/// Calls `visit` with each run of the sorted `entrants` that has one value of `key`.
void for_each_level(std::span<const int> entrants, const auto& key, const auto& visit) {
  while (!entrants.empty()) {
    const auto end = std::ranges::find_if(
        entrants, [&](int entrant) { return key(entrant) != key(entrants.front()); });
    visit(std::span(entrants.begin(), end));
    entrants = {end, entrants.end()};
  }
}

/// Gives the places, and names the tie-break that told apart each group that was level.
void rank_by_merit(std::vector<int> ranked, const std::vector<Merit>& merits,
                   const std::vector<proto::TieBreak>& tie_breaks, Standings& standings) {
  const auto merit = [&](int entrant) { return merits[entrant]; };
  std::ranges::sort(ranked, std::greater(), merit);
  int place = 1;
  for_each_level(ranked, merit, [&](std::span<const int> sharers) {
    for (const int entrant : sharers) standings[entrant].place = place;
    place += static_cast<int>(sharers.size());
  });

  for (std::size_t figure = 1; figure <= tie_breaks.size(); ++figure) {
    const auto earlier_figures = [&](int entrant) {
      Merit earlier{};
      std::copy_n(merits[entrant].begin(), figure, earlier.begin());
      return earlier;
    };
    for_each_level(ranked, earlier_figures, [&](std::span<const int> level) {
      if (merits[level.front()][figure] == merits[level.back()][figure]) return;
      for (const int entrant : level) standings[entrant].tie_break = tie_breaks[figure - 1];
    });
  }
}

/// Returns each entrant's wins against those of `ranked` who have as many points.
std::vector<int> wins_among_equals(const Tournament& tournament, std::vector<int> ranked) {
  // Those who have no place are level with nobody who has.
  std::vector<int> all_points(tournament.entrants().size(), -1);
  for (const int entrant : ranked) all_points[entrant] = tournament.tally_of(entrant).points();
  const auto points = [&](int entrant) { return all_points[entrant]; };

  std::vector<int> wins(all_points.size());
  const auto count = [&](const Decision& decision) {
    if (decision.winner && !decision.is_void) ++wins[decision.entrants[*decision.winner]];
  };
  const Decisions& decisions = tournament.record().decisions;
  if (tournament.is_timed() || tournament.has_merged_entries()) {
    decisions.for_each([&](int number, const Decision& decision) {
      const std::optional<Decision> counted = tournament.as_counted(number, decision);
      if (counted && points(counted->entrants.a) == points(counted->entrants.b)) count(*counted);
    });
    return wins;
  }
  // Here two meet once, under a known number, so only the equals' own matches need be read.
  std::ranges::sort(ranked, {}, points);
  for_each_level(ranked, points, [&](std::span<const int> equals) {
    for (std::size_t one = 1; one < equals.size() && points(equals[0]) > 0; ++one) {
      for (const int another : equals.first(one)) {
        if (const Decision* met = decisions.find(RoundRobin::number_of(equals[one], another)))
          count(*met);
      }
    }
  });
  return wins;
}

/// Those level on points are told apart by their wins against each other, and then by rounds.
void rank_by_points(const Tournament& tournament, const std::vector<int>& ranked,
                    Standings& standings) {
  const std::vector<int> wins = wins_among_equals(tournament, ranked);
  std::vector<Merit> merits(standings.size());
  for (const int entrant : ranked) {
    const Tally& tally = tournament.tally_of(entrant);
    merits[entrant] = {tally.points(), wins[entrant], tally.round_difference};
  }
  rank_by_merit(ranked, merits, {proto::TieBreak::head_to_head, proto::TieBreak::rounds},
                standings);
}

/// Entrants have met different opponents, so those level on points are told apart by how well
/// their opponents did.
void rank_swiss(const Tournament& tournament, const std::vector<int>& ranked,
                Standings& standings) {
  for (proto::Standing& standing : standings) standing.buchholz = standing.sonneborn_berger = 0;
  tournament.record().decisions.for_each([&](int number, const Decision& decision) {
    const std::optional<Decision> counted = tournament.as_counted(number, decision);
    if (!counted || counted->is_void) return;
    for (const Seat seat : both_seats) {
      proto::Standing& own = standings[counted->entrants[seat]];
      const int opponents_points = tournament.tally_of(counted->entrants[other(seat)]).points();
      const Tally earned{.wins = counted->winner == seat ? 1 : 0,
                         .draws = counted->is_draw() ? 1 : 0};
      *own.buchholz += opponents_points;
      *own.sonneborn_berger += earned.points() * opponents_points;
    }
  });
  for (int round = 1; round <= tournament.swiss().round_count(); ++round) {
    if (const int resting = tournament.swiss().bye_in(round); resting != no_entrant)
      standings[tournament.counted_entry(resting)].bye = round;
  }

  std::vector<Merit> merits(standings.size());
  for (const int entrant : ranked) {
    const proto::Standing& own = standings[entrant];
    merits[entrant] = {tournament.tally_of(entrant).points(), *own.buchholz, *own.sonneborn_berger,
                       own.round_difference};
  }
  using enum proto::TieBreak;
  rank_by_merit(ranked, merits, {buchholz, sonneborn_berger, rounds}, standings);
}

void rank_by_best_try(const Tournament& tournament, std::vector<int> ranked, Standings& standings) {
  std::vector<Merit> merits(standings.size());
  for (int entrant = 0; entrant < tournament.entrant_count(); ++entrant) {
    const TournamentEntrant& entry = tournament.entrants()[entrant];
    const int counted = tournament.counted_entry(entrant);
    proto::Standing& standing = standings[counted];
    standing.tries = standing.tries.value_or(0) + entry.tries;
    const auto best = std::ranges::find(entry.best_tries, false, &Try::is_void);
    if (best == entry.best_tries.end() || entry.is_hidden) continue;
    const Merit merit{merit_of(tournament, *best)};
    if (standing.best && merit <= merits[counted]) continue;
    merits[counted] = merit;
    standing.best = {best->number, best->ticks, best->score, best->match.text()};
  }
  std::erase_if(ranked, [&](int entrant) { return !standings[entrant].best; });
  rank_by_merit(std::move(ranked), merits, {}, standings);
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
  const bool has_ended_unplayed =
      heading.was_stopped() && !tournament.has_results() && !tournament.is_time_trial();
  if (heading.is_cancelled || has_ended_unplayed) return standings;
  if (tournament.is_time_trial()) {
    rank_by_best_try(tournament, std::move(ranked), standings);
  } else if (tournament.is_elimination()) {
    rank_by_bracket(tournament, ranked, standings);
  } else if (tournament.is_swiss()) {
    rank_swiss(tournament, ranked, standings);
  } else {
    rank_by_points(tournament, ranked, standings);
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
      const proto::Standing& own = all[entrant];
      // With no place, someone is still in an elimination, or has no result in a time trial.
      return std::tuple(!own.player, tournament.is_time_trial() && !own.place, own.place, own.seed);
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

std::vector<Finish> finishes_of(const Tournament& tournament) {
  if (!tournament.is_finished()) return {};
  const Standings standings = standings_by_entrant(tournament);
  if (std::ranges::count(standings, 1, &proto::Standing::place) == 0) return {};

  std::vector<bool> was_called(standings.size());
  std::vector<bool> has_come(standings.size());
  tournament.record().decisions.for_each([&](int, const Decision& decision) {
    const bool is_by_absence =
        decision.ending == proto::Ending::no_show || decision.ending == proto::Ending::withdrawal;
    for (const Seat seat : both_seats) {
      const int entrant = tournament.counted_entry(decision.entrants[seat]);
      was_called[entrant] = true;
      if (!is_by_absence || decision.winner == seat) has_come[entrant] = true;
    }
  });
  const auto placed = std::ranges::count_if(
      standings, [](const proto::Standing& own) { return own.place.has_value(); });
  std::vector<Finish> finishes;
  for (std::size_t entrant = 0; entrant < standings.size(); ++entrant) {
    const proto::Standing& own = standings[entrant];
    if (!own.player || (was_called[entrant] && !has_come[entrant])) continue;
    // Those who tried in a time trial, and never reached the goal, share the last place.
    if (own.place || own.tries > 0)
      finishes.push_back({*own.player, own.place.value_or(static_cast<int>(placed) + 1)});
  }
  return finishes;
}

}  // namespace rowduel::server
