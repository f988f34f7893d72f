#pragma once

#include <array>

#include "common/rules.hpp"

namespace rowduel::presenter {

// The lengths that the menus offer. A room's settings allow any.

inline constexpr std::array sprint_lengths{20, 40, 100};
inline constexpr std::array dig_lengths{10, 18, 100};
constexpr int usual_sprint = 40;
constexpr int usual_dig = 18;
constexpr int score_attack_seconds = 120;

/// What ends a solo game or a race. With none of them, it is endless.
struct Target {
  int goal = 0;
  std::optional<int> dig;
  std::optional<int> time;

  static Target of(const Rules& rules) { return {rules.goal, rules.dig, rules.time}; }
  Rules in(Rules rules) const {
    rules.goal = goal;
    rules.dig = dig;
    rules.time = time;
    return rules;
  }
  bool operator==(const Target&) const = default;
};

inline std::vector<Preset> presets_offered(bool has_league) {
  std::vector presets{Preset::classic, Preset::modern};
  if (has_league) presets.push_back(Preset::league);
  return presets;
}

/// The one `step` places on from `value`, going round. From any other value, it is the first.
template <class Choices>
auto neighbour_among(const Choices& choices, const typename Choices::value_type& value, int step) {
  const auto place = std::ranges::find(choices, value) - choices.begin();
  const auto count = std::ssize(choices);
  return choices[place == count ? 0 : (place + step + count) % count];
}

}  // namespace rowduel::presenter
