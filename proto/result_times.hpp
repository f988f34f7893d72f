#pragma once

#include "common/tick.hpp"

// Spectators see these one after another when a match ends, and the TV stays for them.
namespace rowduel::proto {

/// A match for two that ends in a knockout has it replayed slowly.
constexpr Tick knockout_replay_time = seconds(47) / 10;
constexpr Tick result_reading_time = seconds(3);
/// Only a match that decides a tournament has this.
constexpr Tick champion_time = seconds(12);

}  // namespace rowduel::proto
