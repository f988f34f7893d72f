#pragma once

#include "client/art/surface.hpp"

namespace rowduel::art {

/// Both sides, the clock, and the attacks that fly between them.
void draw_match(const Stage& stage, const presenter::MatchView& match, bool is_under_card);
/// The same on a small screen, such as a phone's. A player's own board is large, and the other
/// small.
void draw_small_match(const Stage& stage, const presenter::MatchView& match, bool is_under_card);

inline constexpr std::array<Colour, 2> accents{theme::cyan, theme::coral};
void draw_attacks(const Stage& stage, const presenter::MatchView& match,
                  const std::array<Rect, 2>& wells);

}  // namespace rowduel::art
