#pragma once

#include <array>

#include "common/objective.hpp"

namespace rowduel::presenter {

// The lengths that the menus offer. A room's settings allow any.

inline constexpr std::array sprint_lengths{20, 40, 100};
inline constexpr std::array dig_lengths{10, 18, 100};
constexpr int usual_sprint = 40;
constexpr int usual_dig = 18;
constexpr int score_attack_seconds = 120;

inline constexpr std::array all_presets{Preset::classic, Preset::modern, Preset::league};

/// The one `step` places on from `value`, going round. From any other value, it is the first.
template <class Choices>
auto neighbour_among(const Choices& choices, const typename Choices::value_type& value, int step) {
  const auto place = std::ranges::find(choices, value) - choices.begin();
  const auto count = std::ssize(choices);
  return choices[place == count ? 0 : (place + step + count) % count];
}

}  // namespace rowduel::presenter
