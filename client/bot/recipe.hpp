#pragma once

#include <string_view>

#include "common/bot/search.hpp"

namespace rowduel::client {

/// Describes a level of our bot, with any changes to its skill or weights.
struct BotSpec {
  int level = 1;
  bot::Skill skill;
  bot::Weights weights;
};

/// Reads "7", "Tower-7" or "7:hole=-300,depth=2". Throws std::runtime_error, with a message for the
/// user.
BotSpec read_bot_spec(std::string_view typed, Preset preset);

}  // namespace rowduel::client
