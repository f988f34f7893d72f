#pragma once

#include <vector>

#include "boards.hpp"

namespace rowduel::test {

/// Random rules for one field size, with a stack that is nearly full so that clears are common.
inline Rules random_rules(int width, int height, Random& random) {
  const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
  Rows rows(height / 2, std::string(width, 'G'));
  for (std::string& row : rows) row.replace((width - 1) / 2, 2, "..");
  return set_up(rows, "OO",
                {.preset = static_cast<Preset>(below(2)),
                 .width = width,
                 .height = height,
                 .level = 1 + below(max_level),
                 .holes = 1 + below(width - 1),
                 .randomizer = static_cast<Randomizer>(below(2)),
                 .gravity = below(8) != 0});
}

/// Some time passes, or one seat does something.
inline void random_step(Round& round, Random& random) {
  const std::uint32_t choice = random.below(18);
  const Seat seat = both_seats[random.below(2)];
  if (choice < 14) {
    round.apply(seat, choice < 11 ? static_cast<Action>(choice) : Action::drop,
                round.tick() - random.below(9));
  } else {
    round.advance_to(round.tick() + random.below(40));
  }
}

}  // namespace rowduel::test
