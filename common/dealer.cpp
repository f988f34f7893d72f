#include "common/dealer.hpp"

namespace rowduel {

Dealer::Dealer(const Rules& rules, Seat seat, Random random)
    : randomizer_(rules.randomizer), random_(random) {
  if (const std::optional<Setup>& setup = rules.setup_of(seat)) upcoming_ = setup->pieces;
}

Kind Dealer::deal() {
  if (upcoming_.empty()) {
    if (randomizer_ == Randomizer::uniform) return all_kinds[random_.below(all_kinds.size())];
    upcoming_.assign(all_kinds.begin(), all_kinds.end());
    random_.shuffle(std::span(upcoming_));
  }
  const Kind kind = upcoming_.front();
  upcoming_.erase(upcoming_.begin());
  return kind;
}

std::vector<Kind> Dealer::peek(std::size_t count) const {
  Dealer copy = *this;
  std::vector<Kind> kinds;
  while (kinds.size() < count || !copy.upcoming_.empty()) kinds.push_back(copy.deal());
  return kinds;
}

}  // namespace rowduel
