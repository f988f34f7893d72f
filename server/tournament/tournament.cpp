#include "server/tournament/tournament.hpp"

#include <algorithm>
#include <tuple>

#include "proto/text.hpp"
#include "server/tournament/bracket_builder.hpp"

namespace rowduel::server {

using proto::TournamentPhase;

Tournament::Tournament(TournamentRecord record) : record_(std::move(record)) {
  for (const TournamentEntrant& entrant : record_.entrants) {
    standings_.push_back(
        {.name = entrant.name, .seed = entrant.seed, .withdrawn = entrant.is_withdrawn});
  }
  if (record_.phase == TournamentPhase::open) return;

  const proto::Format format = settings().format;
  if (proto::is_elimination(format)) {
    BracketBuilder(*this).build();
  } else if (format == proto::Format::round_robin) {
    add_round_robin();
  } else {
    for (const auto& [number, decision] : record_.decisions) {
      pairings_.push_back(
          {number, {proto::Stage::match, number}, 0, 1, decision.entrants, &decision});
    }
  }
  count_results();
  if (!proto::is_elimination(format)) rank_by_points();

  const bool is_played_out =
      format != proto::Format::timed && std::ranges::all_of(pairings_, &Pairing::decision);
  record_.phase =
      record_.was_ended || is_played_out ? TournamentPhase::finished : TournamentPhase::running;
}

const Pairing* Tournament::pairing(int number) const {
  const auto found = std::ranges::find(pairings_, number, &Pairing::number);
  return found == pairings_.end() ? nullptr : &*found;
}

void Tournament::add(Pairing& pairing) {
  std::map<int, Decision>& decisions = record_.decisions;
  if (const auto found = decisions.find(pairing.number); found != decisions.end()) {
    if (found->second.entrants == pairing.entrants) {
      pairing.decision = &found->second;
    } else {
      // A walkover past someone who has withdrawn is simply given again, to the right player.
      is_consistent_ = is_consistent_ && found->second.ending == proto::Ending::withdrawal;
      decisions.erase(found);
    }
  }

  if (pairing.is_due() && !record_.was_ended) {
    const bool is_a_gone = record_.entrants[pairing.entrants.a].is_withdrawn;
    const bool is_b_gone = record_.entrants[pairing.entrants.b].is_withdrawn;
    std::optional<Seat> winner;
    if (is_a_gone != is_b_gone) winner = is_a_gone ? Seat::b : Seat::a;
    // It is recorded, so that it stands if the winner later withdraws too.
    if (is_a_gone || is_b_gone) {
      pairing.decision =
          &(decisions[pairing.number] = {pairing.entrants, winner, proto::Ending::withdrawal});
    }
  }
  if (pairing.entrants.a != no_entrant && pairing.entrants.b != no_entrant)
    pairings_.push_back(pairing);
}

/// The circle method: in each round, two meet if their indexes add up to the round. Whoever would
/// meet themselves plays the last entrant, or rests if the number is odd.
void Tournament::add_round_robin() {
  const int count = static_cast<int>(record_.entrants.size());
  const int rounds = count % 2 == 1 ? count : count - 1;
  for (int round = 0; round < rounds; ++round) {
    for (int a = 0, slot = 0; a < rounds; ++a) {
      int b = (round - a + rounds) % rounds;
      if (b == a) b = rounds;
      if (b < a || b >= count) continue;
      // This number stays the same when a latecomer is added.
      Pairing pairing{
          b * (b - 1) / 2 + a + 1, {proto::Stage::round, round + 1}, slot++, count / 2, {a, b}};
      add(pairing);
    }
  }
}

void Tournament::count_results() {
  for (const auto& [number, decision] : record_.decisions) {
    for (const Seat seat : both_seats) {
      proto::Standing& standing = standings_.at(decision.entrants[seat]);
      if (decision.is_draw()) {
        ++standing.draws;
      } else {
        ++(decision.winner == seat ? standing.wins : standing.losses);
      }
    }
  }
}

/// Those level on points are told apart by their wins against each other, and then by rounds.
void Tournament::rank_by_points() {
  struct Merit {
    int points = 0;
    int wins_among_equals = 0;
    int round_difference = 0;

    auto operator<=>(const Merit&) const = default;
  };
  std::vector<Merit> merits;
  merits.reserve(standings_.size());
  for (const proto::Standing& standing : standings_) merits.push_back({points_of(standing)});

  for (const auto& [number, decision] : record_.decisions) {
    for (const Seat seat : both_seats) {
      Merit& own = merits[decision.entrants[seat]];
      own.round_difference += decision.wins[seat] - decision.wins[other(seat)];
      if (decision.winner == seat && own.points == merits[decision.entrants[other(seat)]].points)
        ++own.wins_among_equals;
    }
  }
  for (std::size_t index = 0; index < merits.size(); ++index) {
    standings_[index].place +=
        std::ranges::count_if(merits, [&](const Merit& rival) { return rival > merits[index]; });
  }
}

namespace {

int entrant_where(const TournamentRecord& record, const auto& is_wanted) {
  const auto found = std::ranges::find_if(record.entrants, is_wanted);
  return found == record.entrants.end() ? no_entrant
                                        : static_cast<int>(found - record.entrants.begin());
}

}  // namespace

int entrant_with_key(const TournamentRecord& record, const std::string& key_hash) {
  return entrant_where(record, [&](const auto& entrant) { return entrant.key_hash == key_hash; });
}

int entrant_named(const TournamentRecord& record, const std::string& name) {
  const std::string key = proto::name_key(name);
  return entrant_where(record,
                       [&](const auto& entrant) { return proto::name_key(entrant.name) == key; });
}

}  // namespace rowduel::server
