#pragma once

#include <string_view>

#include "common/bot/search.hpp"

namespace rowduel::client {

/// A level of our bot, perhaps with changes.
struct Recipe {
  int level = 1;
  bot::Skill skill;
  bot::Weights weights;
};

/// Reads "7", or "7:hole=-300,depth=2". Throws std::runtime_error, with a line for the user.
Recipe read_recipe(std::string_view text, Preset preset);

}  // namespace rowduel::client
