#include "server/tournament/tournament.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "proto/text.hpp"

namespace rowduel::server {

using proto::TournamentPhase;

namespace {

void add_to(std::vector<Tally>& tallies, const Decision& decision, int sign) {
  for (const Seat seat : both_seats) {
    Tally& tally = tallies.at(decision.entrants[seat]);
    tally.round_difference += sign * (decision.wins[seat] - decision.wins[other(seat)]);
    if (decision.is_draw()) {
      tally.draws += sign;
    } else {
      (decision.winner == seat ? tally.wins : tally.losses) += sign;
    }
  }
}

}  // namespace

Tournament::Tournament(TournamentRecord record)
    : record_(std::move(record)), tallies_(record_.entrants.size()) {
  record_.decisions.for_each([this](int, const Decision& decision) { count(decision, 1); });
  count_byes(1);
  work_out(std::vector(entrants().size(), true));
  index_players();
}

void Tournament::apply(const TournamentUpdate& update) {
  const bool starts = update.heading && update.heading->starters != heading().starters;
  count_byes(-1);
  if (update.heading) record_.heading = *update.heading;
  record_.entrants.resize(update.entrant_count.value_or(entrant_count()));
  for (const auto& [index, entrant] : update.entrants) record_.entrants.at(index) = entrant;
  tallies_.resize(entrants().size());
  count_byes(1);

  std::vector<bool> touched(entrants().size(), starts || update.entrant_count.has_value());
  change_decisions(update.decisions, touched);
  work_out(touched);
  // Which of a player's two entries counts can depend on the results.
  if (update.entrant_count || !update.entrants.empty() || by_player_.size() < entrants().size())
    index_players();
}

bool Tournament::follow(const Changes& changes) {
  std::map<std::string_view, const PlayerState*> players;
  for (const PlayerState& player : changes.players) players[player.id] = &player;
  bool has_changed = false;
  for (TournamentEntrant& entrant : record_.entrants) {
    const auto found = players.find(entrant.id);
    if (found == players.end()) continue;
    const TournamentEntrant before = entrant;
    entrant.player = found->second->player;
    entrant.name = found->second->name;
    entrant.is_hidden = found->second->is_hidden();
    has_changed = has_changed || entrant != before;
  }

  std::map<MatchId, bool> voids;
  for (const MatchState& match : changes.matches) voids[MatchId(match.id)] = match.is_void;
  std::vector<DecisionChange> voided;
  if (!voids.empty()) {
    for (TournamentEntrant& entrant : record_.entrants) {
      for (Try& each : entrant.best_tries) {
        const auto found = voids.find(each.match);
        if (found == voids.end() || found->second == each.is_void) continue;
        each.is_void = found->second;
        has_changed = true;
      }
    }
    record_.decisions.for_each([&](int number, const Decision& decision) {
      const auto found = voids.find(decision.match);
      if (found == voids.end() || found->second == decision.is_void) return;
      voided.push_back({number, decision});
      voided.back().decision->is_void = found->second;
    });
  }
  if (!has_changed && voided.empty()) return false;
  apply({.decisions = std::move(voided)});
  index_players();
  return true;
}

void Tournament::count(const Decision& decision, int sign) {
  if (decision.is_void) return;
  if (decision.ending != proto::Ending::withdrawal && (decision.winner || decision.is_draw()))
    result_count_ += sign;
  add_to(tallies_, decision, sign);
}

/// A bye in a Swiss tournament counts as a win.
void Tournament::count_byes(int sign) {
  for (int round = 1; round <= swiss().round_count(); ++round) {
    if (const int resting = swiss().bye_in(round); resting != no_entrant)
      tallies_.at(resting).wins += sign;
  }
}

void Tournament::change_decisions(const std::vector<DecisionChange>& changes,
                                  std::vector<bool>& touched) {
  const auto note = [&](const std::optional<Decision>& decision, int sign) {
    if (!decision) return;
    count(*decision, sign);
    touched[decision->entrants.a] = touched[decision->entrants.b] = true;
  };
  record_.decisions.change(changes, [&](const auto& before, const auto& after) {
    note(before, -1);
    note(after, 1);
  });
}

std::vector<Pairing> Tournament::undecided_in(const auto& schedule, int first_round,
                                              int limit) const {
  std::vector<Pairing> found;
  limit = std::min(limit, match_count() - record_.decisions.size());
  for (int round = first_round; round <= schedule.round_count() && std::ssize(found) < limit;
       ++round) {
    for (const Pairing& pairing : schedule.in_round(round)) {
      if (record_.decisions.find(pairing.number) == nullptr && std::ssize(found) < limit)
        found.push_back(pairing);
    }
  }
  return found;
}

void Tournament::work_out(const std::vector<bool>& touched) {
  TournamentHeading& heading = record_.heading;
  next_numbers_.resize(entrants().size());
  bool is_played_out = false;
  if (heading.starters && is_elimination()) {
    bracket_ = build_bracket(record_);
    find_next_among(bracket_.pairings);
    is_played_out = std::ranges::all_of(
        bracket_.pairings, [](const Pairing& pairing) { return pairing.decision.has_value(); });
  } else if (heading.starters && is_round_robin()) {
    for (int entrant = 0; entrant < entrant_count(); ++entrant) {
      if (touched[entrant]) next_numbers_[entrant] = find_next_in_round_robin(entrant);
    }
    is_played_out = record_.decisions.size() == match_count();
  } else if (heading.starters && is_swiss()) {
    const std::vector<Pairing> unplayed = undecided_in(swiss(), 1, proto::max_tournament_matches);
    find_next_among(unplayed);
    is_played_out = unplayed.empty() && swiss().round_count() == settings().rounds;
  }

  if (heading.was_stopped() || is_played_out) {
    heading.phase = TournamentPhase::finished;
  } else {
    heading.phase = heading.starters ? TournamentPhase::running : TournamentPhase::open;
  }
}

void Tournament::find_next_among(const std::vector<Pairing>& matches) {
  std::ranges::fill(next_numbers_, 0);
  for (const Pairing& pairing : matches) {
    for (const int entrant : {pairing.entrants.a, pairing.entrants.b}) {
      if (!pairing.decision && entrant >= 0 && next_numbers_[entrant] == 0)
        next_numbers_[entrant] = pairing.number;
    }
  }
}

int Tournament::find_next_in_round_robin(int entrant) const {
  const RoundRobin schedule = round_robin();
  int first_number = 0;
  int first_round = schedule.round_count() + 1;
  for (int opponent = 0; opponent < entrant_count(); ++opponent) {
    const int number = RoundRobin::number_of(entrant, opponent);
    if (opponent == entrant || record_.decisions.find(number) != nullptr) continue;
    const int round = schedule.between(entrant, opponent).round.number;
    if (round >= first_round) continue;
    first_round = round;
    first_number = number;
  }
  return first_number;
}

/// Of one player's entries, the one that has come furthest counts.
void Tournament::index_players() {
  const auto rank = [this](int index) {
    const TournamentEntrant& entrant = entrants()[index];
    return std::tuple(std::string_view(entrant.player),
                      entrant.is_withdrawn || knocked_out_in(index).has_value(),
                      knocked_out_in(index), -tallies_[index].wins, index);
  };
  by_player_.resize(entrants().size());
  std::iota(by_player_.begin(), by_player_.end(), 0);
  std::ranges::sort(by_player_, {}, rank);
  const auto duplicates = std::ranges::unique(
      by_player_, {}, [this](int index) { return std::string_view(entrants()[index].player); });
  by_player_.erase(duplicates.begin(), duplicates.end());

  gone_.assign(entrants().size(), true);
  for (const int index : by_player_)
    gone_[index] = entrants()[index].is_withdrawn || entrants()[index].is_hidden;
  add_up_merged_entries();
}

void Tournament::add_up_merged_entries() {
  merged_tallies_.clear();
  same_player_.clear();
  if (is_elimination() || by_player_.size() == entrants().size()) return;
  same_player_.resize(entrants().size());
  for (const int index : by_player_) same_player_[index] = {index};
  for (int index = 0; index < entrant_count(); ++index) {
    if (is_duplicate(index)) same_player_[entrant_of(entrants()[index].player)].push_back(index);
  }
  for (int index = 0; index < entrant_count(); ++index)
    same_player_[index] = same_player_[entrant_of(entrants()[index].player)];

  merged_tallies_.resize(entrants().size());
  record_.decisions.for_each([this](int number, const Decision& decision) {
    const std::optional<Decision> counted = as_counted(number, decision);
    if (counted && !counted->is_void) add_to(merged_tallies_, *counted, 1);
  });
  for (int round = 1; round <= swiss().round_count(); ++round) {
    if (const int resting = swiss().bye_in(round); resting != no_entrant)
      ++merged_tallies_[counted_entry(resting)].wins;
  }
}

int Tournament::first_meeting(int one, int another) const {
  int first = 0;
  for (const int a : same_player_[one]) {
    for (const int b : same_player_[another]) {
      const int number = RoundRobin::number_of(a, b);
      const Decision* decision = a == b ? nullptr : record_.decisions.find(number);
      if (decision == nullptr || decision->ending == proto::Ending::withdrawal || decision->is_void)
        continue;
      if (first == 0 || number < first) first = number;
    }
  }
  return first;
}

std::optional<Decision> Tournament::as_counted(int number, const Decision& decision) const {
  if (!has_merged_entries()) return decision;
  const std::vector<int>& a = same_player_[decision.entrants.a];
  const std::vector<int>& b = same_player_[decision.entrants.b];
  if (a.size() == 1 && b.size() == 1) return decision;
  Decision counted = decision;
  counted.entrants = {a.front(), b.front()};
  if (a.front() == b.front()) return std::nullopt;
  if (!is_round_robin() || decision.is_void) return counted;
  const int first = first_meeting(a.front(), b.front());
  const bool stands = first == 0 ? counted.entrants == decision.entrants : first == number;
  return stands ? std::optional(counted) : std::nullopt;
}

int Tournament::entrant_of(const std::string& player) const {
  const auto found = std::ranges::lower_bound(
      by_player_, player, {},
      [this](int index) -> const auto& { return entrants()[index].player; });
  return found != by_player_.end() && entrants()[*found].player == player ? *found : no_entrant;
}

int Tournament::entrant_named(const std::string& name) const {
  const auto found = std::ranges::find(by_player_, proto::name_key(name), [this](int index) {
    return proto::name_key(entrants()[index].name);
  });
  return found == by_player_.end() ? no_entrant : *found;
}

std::optional<int> Tournament::knocked_out_in(int entrant) const {
  return bracket_.places.empty() ? std::nullopt : bracket_.places[entrant];
}

int Tournament::match_count() const {
  if (!heading().starters) return 0;
  if (is_elimination()) return static_cast<int>(bracket_.pairings.size());
  if (has_clock()) return record_.decisions.size();
  return is_swiss() ? swiss().match_count() : round_robin().match_count();
}

Pairing Tournament::with_decision(Pairing pairing) const {
  if (const Decision* decision = record_.decisions.find(pairing.number))
    pairing.decision = *decision;
  return pairing;
}

std::optional<Pairing> Tournament::pairing(int number) const {
  if (is_elimination()) {
    const auto found = std::ranges::lower_bound(bracket_.pairings, number, {}, &Pairing::number);
    if (found != bracket_.pairings.end() && found->number == number) return *found;
  } else if (is_timed()) {
    if (const Decision* decision = record_.decisions.find(number))
      return with_decision(timed_pairing(number, decision->entrants));
  } else if (number >= 1 && number <= match_count()) {
    return with_decision(is_swiss() ? swiss().numbered(number) : round_robin().numbered(number));
  }
  return std::nullopt;
}

std::vector<Pairing> Tournament::pairings(int from, int limit) const {
  std::vector<Pairing> page;
  if (from >= match_count() || limit == 0) return page;
  int index = 0;
  const auto is_full = [&] { return std::ssize(page) == limit; };
  const auto is_on_page = [&] { return index++ >= from && !is_full(); };
  if (is_elimination()) {
    for (const Pairing& pairing : bracket_.pairings) {
      if (is_on_page()) page.push_back(pairing);
    }
  } else if (is_timed()) {
    record_.decisions.for_each([&](int number, const Decision& decision) {
      if (is_on_page()) page.push_back(with_decision(timed_pairing(number, decision.entrants)));
    });
  } else {
    const auto add_rounds_of = [&](const auto& schedule) {
      for (int round = 1; round <= schedule.round_count() && !is_full(); ++round) {
        for (const Pairing& pairing : schedule.in_round(round)) {
          if (is_on_page()) page.push_back(with_decision(pairing));
        }
      }
    };
    is_swiss() ? add_rounds_of(swiss()) : add_rounds_of(round_robin());
  }
  std::erase_if(page, [this](const Pairing& pairing) {
    return pairing.decision && !as_counted(pairing.number, *pairing.decision);
  });
  return page;
}

std::vector<Pairing> Tournament::due(int limit) const {
  if (!is_running() || has_clock()) return {};
  if (is_elimination()) {
    std::vector<Pairing> found;
    for (const Pairing& pairing : bracket_.pairings) {
      if (pairing.is_due() && std::ssize(found) < limit) found.push_back(pairing);
    }
    return found;
  }
  if (is_swiss()) return undecided_in(swiss(), 1, limit);
  const RoundRobin schedule = round_robin();
  int round = schedule.round_count();
  for (const int number : next_numbers_) {
    if (number != 0) round = std::min(round, schedule.numbered(number).round.number);
  }
  return undecided_in(schedule, round, limit);
}

std::optional<Pairing> Tournament::next_match(int entrant) const {
  return is_running() ? pairing(next_numbers_[entrant]) : std::nullopt;
}

}  // namespace rowduel::server
