#include "server/tournament/round_robin.hpp"

#include <algorithm>
#include <cmath>

// The circle method: two meet in the round that their indexes add up to, counted around the circle.
// Whoever would meet themselves plays the entrant just outside it, or rests if there is none.
// Anyone after that is a latecomer, whose matches are in extra rounds: one for each sum of indexes.
namespace rowduel::server {

int RoundRobin::round_count() const {
  return count_ <= circle_ + 1 ? circle_ : 2 * count_ - 3;
}

int RoundRobin::number_of(int one, int another) {
  const auto [a, b] = std::minmax(one, another);
  return b * (b - 1) / 2 + a + 1;
}

int RoundRobin::first_latecomer(int sum) const {
  return std::max(circle_ + 1, sum / 2 + 1);
}

Pairing RoundRobin::between(int one, int another) const {
  const auto [a, b] = std::minmax(one, another);
  Pairing pairing{.number = number_of(a, b), .entrants = {a, b}};
  if (b > circle_) {
    const int sum = a + b;
    pairing.round.number = sum;
    pairing.slot = b - first_latecomer(sum);
    pairing.slots = std::min(count_ - 1, sum) - first_latecomer(sum) + 1;
    return pairing;
  }
  const int turn = (b == circle_ ? 2 * a : a + b) % circle_;
  pairing.round.number = turn + 1;
  pairing.slot = a <= turn ? a : turn / 2 + a - turn;
  // The match that takes the place of a rest comes last, so that the others keep their slots.
  if (has_rest_ && turn % 2 == 0 && a > turn) --pairing.slot;
  if (has_rest_ && b == circle_) pairing.slot = circle_ / 2;
  pairing.slots = std::min(count_, circle_ + 1) / 2;
  return pairing;
}

Pairing RoundRobin::numbered(int number) const {
  const int b = static_cast<int>((1 + std::sqrt(8.0 * number - 7)) / 2);
  return between(number - number_of(0, b), b);
}

std::vector<Pairing> RoundRobin::in_round(int round) const {
  std::vector<Pairing> pairings;
  if (round > circle_) {
    for (int b = first_latecomer(round); b < count_ && b <= round; ++b)
      pairings.push_back(between(round - b, b));
    return pairings;
  }
  pairings.reserve(circle_ / 2 + 1);
  for (int a = 0; a < circle_; ++a) {
    int b = (round - 1 - a + circle_) % circle_;
    if (b == a) b = circle_;
    if (a < b && b < count_) pairings.push_back(between(a, b));
  }
  return pairings;
}

}  // namespace rowduel::server
