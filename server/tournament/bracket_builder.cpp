#include "server/tournament/bracket_builder.hpp"

#include <algorithm>
#include <utility>

namespace rowduel::server {
namespace {

using proto::Stage;

/// The losers of each winners' round join the other bracket in a changed order, which keeps them
/// from meeting the same opponent again soon. These are the orders that bracket programs commonly
/// use. Returns what to XOR a position with, for `count` losers from the round with this number.
std::size_t drop_order(std::size_t bracket_size, int round, std::size_t count) {
  const std::size_t reversed = count - 1;
  const std::size_t halves_swapped = count / 2;
  if (count == 1) return 0;
  if (bracket_size == 16) return round == 2 ? reversed ^ halves_swapped : reversed;
  if (round == 2) return reversed;
  if (round == 3) return halves_swapped;
  if (bracket_size == 64 && round == 4) return reversed;
  return bracket_size > 64 ? 1 : 0;
}

Stage single_stage(std::size_t players) {
  if (players == 2) return Stage::final;
  if (players == 4) return Stage::semi_final;
  return players == 8 ? Stage::quarter_final : Stage::round;
}

class BracketBuilder {
 public:
  BracketBuilder(const TournamentRecord& record, std::vector<bool> gone)
      : record_(record), gone_(std::move(gone)) {
    gone_.resize(record.entrants.size());
    bracket_.places.resize(record.entrants.size());
  }

  Bracket build() && {
    Column column = seeded_column();
    if (record_.heading.settings.format == proto::Format::double_elimination) {
      build_double(std::move(column));
    } else {
      build_single(std::move(column));
    }
    return std::move(bracket_);
  }

 private:
  /// A column lists entrants' indexes from the top of the bracket. Neighbours meet.
  using Column = std::vector<int>;

  struct Outcome {
    Column winners;
    Column losers;
  };

  /// The best seed meets the worst, so the byes go to the best, and seeds 1 and 2 meet last.
  Column seeded_column() const {
    const std::vector<TournamentEntrant>& entrants = record_.entrants;
    std::vector<int> seeds{1, 2};
    while (seeds.size() < entrants.size()) {
      const int sum = 2 * static_cast<int>(seeds.size()) + 1;
      for (const int seed : std::exchange(seeds, {})) seeds.insert(seeds.end(), {seed, sum - seed});
    }
    Column by_seed(seeds.size() + 1, no_entrant);
    for (int index = 0; const TournamentEntrant& entrant : entrants)
      by_seed.at(entrant.seed) = index++;
    Column column;
    for (const int seed : seeds) column.push_back(by_seed[seed]);
    return column;
  }

  void build_single(Column column) {
    for (int round = 1; column.size() > 1; ++round) {
      const proto::TournamentRound name{single_stage(column.size()), round};
      if (name.stage != Stage::semi_final || !record_.heading.settings.third_place) {
        column = play_last_chance(column, name);
        continue;
      }
      auto [finalists, others] = play_round(column, name);
      place_those_out();
      out_ = play_last_chance(others, {Stage::third_place, round + 1});
      place_those_out();
      column = std::move(finalists);
    }
  }

  void build_double(Column column) {
    const std::size_t size = column.size();
    Column survivors;
    int losers_round = 0;
    for (int round = 1; column.size() > 1; ++round) {
      const bool is_last = column.size() == 2;
      auto [winners, dropped] =
          play_round(column, {is_last ? Stage::winners_final : Stage::winners_round, round});
      column = std::move(winners);

      if (round == 1) {
        survivors = std::move(dropped);
      } else {
        const std::size_t order = drop_order(size, round, dropped.size());
        Column mixed;
        for (std::size_t slot = 0; slot < dropped.size(); ++slot)
          mixed.insert(mixed.end(), {dropped[slot ^ order], survivors[slot]});
        survivors = play_last_chance(
            mixed, {is_last ? Stage::losers_final : Stage::losers_round, ++losers_round});
      }
      if (is_last) break;
      const std::size_t listed = bracket_.pairings.size();
      survivors = play_last_chance(survivors, {Stage::losers_round, ++losers_round});
      // With many byes, the losers' first round has no match, and so gets no number.
      if (round == 1 && bracket_.pairings.size() == listed) losers_round = 0;
    }
    build_grand_final(column.front(), survivors.front());
  }

  /// Whoever comes from the winners' bracket has not lost yet, and so must be beaten twice.
  void build_grand_final(int from_winners, int from_losers) {
    const Column finalists{from_winners, from_losers};
    const auto [winners, losers] = play_round(finalists, {Stage::grand_final, 1});
    const bool is_level = from_winners >= 0 && from_losers >= 0 && winners.front() == from_losers;
    if (!is_level) out_.push_back(losers.front());
    place_those_out();
    play_last_chance(is_level ? finalists : Column(2, no_entrant), {Stage::second_final, 2});
  }

  /// Finds or makes the pairing's decision, and lists it unless it is a bye.
  void add(Pairing& pairing) {
    const auto [a, b] = pairing.entrants;
    if (const Decision* stored = record_.decisions.find(pairing.number)) {
      if (stored->entrants == pairing.entrants) {
        pairing.decision = *stored;
      } else if (stored->ending == proto::Ending::withdrawal) {
        // A walkover past someone who has withdrawn is simply given again, to the right player.
        bracket_.walkovers.push_back({pairing.number});
      } else {
        bracket_.is_consistent = false;
      }
    }
    if (pairing.is_due() && (gone_[a] || gone_[b])) {
      pairing.decision = walkover(pairing.entrants, gone_[a], gone_[b]);
      bracket_.walkovers.push_back({pairing.number, pairing.decision});
    }
    if (a != no_entrant && b != no_entrant) bracket_.pairings.push_back(pairing);
  }

  /// Losers go on to the losers' bracket, or to the match for third place.
  Outcome play_round(const Column& column, proto::TournamentRound round) {
    const std::vector<TournamentEntrant>& entrants = record_.entrants;
    const int slots = static_cast<int>(column.size() / 2);
    Outcome outcome;
    for (int slot = 0; slot < slots; ++slot) {
      Pairing pairing{++last_number_, round, slot, slots, {column[2 * slot], column[2 * slot + 1]}};
      add(pairing);
      const auto [a, b] = pairing.entrants;

      int winner = unknown_entrant;
      int loser = unknown_entrant;
      if (a == no_entrant || b == no_entrant) {
        winner = a == no_entrant ? b : a;
        loser = no_entrant;
      } else if (pairing.decision && pairing.decision->winner) {
        winner = pairing.entrants[*pairing.decision->winner];
        loser = pairing.entrants[other(*pairing.decision->winner)];
      } else if (pairing.decision) {
        // Both have lost, and the losers' bracket has a place for only one: the better seed.
        winner = no_entrant;
        loser = entrants[a].seed < entrants[b].seed ? a : b;
        out_.push_back(loser == a ? b : a);
      }
      outcome.winners.push_back(winner);
      outcome.losers.push_back(loser);
    }
    return outcome;
  }

  /// Losers are out. Returns the winners.
  Column play_last_chance(const Column& column, proto::TournamentRound round) {
    const auto [winners, losers] = play_round(column, round);
    out_.insert(out_.end(), losers.begin(), losers.end());
    place_those_out();
    return winners;
  }

  /// Gives one place to all who are in `out_`.
  void place_those_out() {
    std::erase(out_, no_entrant);
    still_in_ -= static_cast<int>(out_.size());
    for (const int index : std::exchange(out_, {})) {
      if (index != unknown_entrant) bracket_.places[index] = std::max(still_in_, 0) + 1;
    }
  }

  const TournamentRecord& record_;
  std::vector<bool> gone_;
  Bracket bracket_;
  int last_number_ = 0;
  /// These go out in the round that is being built. Some may not be known yet.
  Column out_;
  int still_in_ = static_cast<int>(record_.entrants.size());
};

}  // namespace

Bracket build_bracket(const TournamentRecord& record, std::vector<bool> gone) {
  return BracketBuilder(record, std::move(gone)).build();
}

}  // namespace rowduel::server
