#pragma once

#include <optional>
#include <span>
#include <string>

#include "client/bot/bot_arena.hpp"

namespace rowduel::client::cli {

/// One bot's part in a finished arena.
struct ArenaEntry {
  /// Safe to print.
  std::string name;
  /// Ours has them.
  std::optional<bot::Weights> weights;
  double pieces_per_second = 0;
  BotTally tally;
};

std::string arena_text(std::span<const ArenaEntry> entries, int rounds);
std::string arena_json(std::span<const ArenaEntry> entries, int rounds);

}  // namespace rowduel::client::cli
