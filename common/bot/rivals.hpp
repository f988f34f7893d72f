#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "common/bot/styles.hpp"

namespace rowduel::bot {

/// A rival is one of the bot's levels, with a name and a style. The menus offer the bot as these.
struct Rival {
  /// It ends in the level, which also makes it a name that no person is likely to have taken.
  std::string_view name;
  Style style;
};

/// The first is level 1.
inline constexpr std::array<Rival, 10> rivals{{{"Pip-1", Style::all_round},
                                               {"Moss-2", Style::digs},
                                               {"Zig-3", Style::combos},
                                               {"Brick-4", Style::fours},
                                               {"Mole-5", Style::digs},
                                               {"Spark-6", Style::combos},
                                               {"Tower-7", Style::fours},
                                               {"Auger-8", Style::digs},
                                               {"Blitz-9", Style::combos},
                                               {"Nova-10", Style::all_round}}};

constexpr const Rival& rival_of_level(int level) {
  return rivals.at(static_cast<std::size_t>(level - 1));
}

constexpr std::optional<int> level_of_rival(std::string_view name) {
  for (int level = 1; level <= std::ssize(rivals); ++level) {
    if (rival_of_level(level).name == name) return level;
  }
  return std::nullopt;
}

}  // namespace rowduel::bot
