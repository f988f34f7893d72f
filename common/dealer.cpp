#include "common/dealer.hpp"

namespace rowduel {

Dealer::Dealer(const Rules& rules, Random random) : randomizer_(rules.randomizer), random_(random) {
  if (rules.setup) upcoming_ = rules.setup->pieces;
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

}  // namespace rowduel
