#include "server/tournament/swiss.hpp"

namespace rowduel::server {
namespace {

int matches_in(const SwissRound& round) {
  return static_cast<int>(round.size() / 2);
}

Pairing swiss_match(const SwissRound& order, int round, int slot, int number) {
  const auto first = 2 * static_cast<std::size_t>(slot);
  return {number,
          {proto::Stage::round, round},
          slot,
          matches_in(order),
          {order[first], order[first + 1]}};
}

}  // namespace

int Swiss::matches_before(int round) const {
  int count = 0;
  for (int earlier = 1; earlier < round; ++earlier) count += matches_in(rounds_[earlier - 1]);
  return count;
}

Pairing Swiss::numbered(int number) const {
  int round = 1;
  int slot = number - 1;
  for (; slot >= matches_in(rounds_[round - 1]); ++round) slot -= matches_in(rounds_[round - 1]);
  return swiss_match(rounds_[round - 1], round, slot, number);
}

std::vector<Pairing> Swiss::in_round(int round) const {
  const SwissRound& order = rounds_[round - 1];
  const int first_number = matches_before(round) + 1;
  std::vector<Pairing> pairings;
  pairings.reserve(order.size() / 2);
  for (int slot = 0; slot < matches_in(order); ++slot)
    pairings.push_back(swiss_match(order, round, slot, first_number + slot));
  return pairings;
}

int Swiss::bye_in(int round) const {
  const SwissRound& order = rounds_[round - 1];
  return order.size() % 2 == 1 ? order.back() : no_entrant;
}

}  // namespace rowduel::server
