#pragma once

#include <cstddef>
#include <vector>

#include "common/field.hpp"
#include "common/random.hpp"
#include "common/rules.hpp"
#include "common/tick.hpp"

namespace rowduel {

/// Long enough that a paced client hears of an attack before it can rise.
constexpr Tick garbage_delay = 30;
constexpr std::size_t max_queued_rows = 200;

struct GarbageRow {
  Columns holes = 0;
  Tick due = 0;

  bool operator==(const GarbageRow&) const = default;
};

/// Turns attacks on one seat into rows, after that seat's handicap.
class GarbageMaker {
 public:
  GarbageMaker(const Rules& rules, Seat receiver, Random random);

  std::vector<GarbageRow> make(int attack, Tick due);

 private:
  Columns draw_holes();

  int width_;
  int holes_;
  bool draws_each_row_;
  int percent_;
  int carried_percent_ = 0;
  Random random_;
};

}  // namespace rowduel
