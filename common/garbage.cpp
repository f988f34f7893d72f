#include "common/garbage.hpp"

#include <bit>

namespace rowduel {

GarbageMaker::GarbageMaker(const Rules& rules, Seat receiver, Random random)
    : width_(rules.width),
      holes_(rules.holes),
      draws_each_row_(rules.preset == Preset::classic),
      percent_(rules.garbage_percent(receiver)),
      random_(random) {}

std::vector<GarbageRow> GarbageMaker::make(int attack, Tick due) {
  carried_percent_ += attack * percent_;
  std::vector<GarbageRow> rows;
  for (; carried_percent_ >= 100; carried_percent_ -= 100) {
    rows.push_back({draws_each_row_ || rows.empty() ? draw_holes() : rows.back().holes, due});
  }
  return rows;
}

Columns GarbageMaker::draw_holes() {
  Columns holes = 0;
  while (std::popcount(holes) < holes_) {
    holes |= static_cast<Columns>(1U << random_.below(static_cast<std::uint32_t>(width_)));
  }
  return holes;
}

}  // namespace rowduel
