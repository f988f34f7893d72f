#pragma once

#include <vector>

#include "common/piece.hpp"
#include "common/random.hpp"
#include "common/rules.hpp"

namespace rowduel {

/// One round's sequence of pieces: the setup's, then the randomizer's.
class Dealer {
 public:
  Dealer(const Rules& rules, Random random);

  Kind deal();

 private:
  Randomizer randomizer_;
  Random random_;
  std::vector<Kind> upcoming_;
};

}  // namespace rowduel
