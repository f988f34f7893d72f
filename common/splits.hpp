#pragma once

#include <vector>

#include "common/replay.hpp"

namespace rowduel {

/// A game with a time limit has a split this often.
constexpr Tick split_interval = seconds(10);

/// Of a sprint or dig, the tick at which each line of its progress was reached. Of one with a
/// time limit, the score at each `split_interval`. Any other has none.
std::vector<std::int64_t> splits_of(const Replay& replay);

}  // namespace rowduel
