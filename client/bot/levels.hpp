#pragma once

#include "common/bot/search.hpp"

namespace rowduel::client {

constexpr int max_bot_level = 10;

/// In pieces a second.
double pace_of_bot_level(int level);

bot::Skill skill_of_bot_level(int level);

/// For live play at a pace that may be above the level's own. The search then narrows in
/// proportion, so that a second of play costs no more thought.
bot::Skill skill_of_bot_level(int level, double pieces_per_second);

}  // namespace rowduel::client
