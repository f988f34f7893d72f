#pragma once

#include "client/art/surface.hpp"

// These draw what spectators are shown besides the boards.
namespace rowduel::art {

constexpr float scoreboard_height_with_story = 180;

/// The full layout has the scoreboard above the boards, and the story under them.
Rect area_for_broadcast_boards(const Surface& canvas);
/// Draws the scoreboard, the chance and the story. The match must have a `broadcast`.
void draw_broadcast(const Stage& stage, const presenter::MatchView& match);
void draw_opening(Surface& canvas, const presenter::MatchView& match, Rect area);

/// The bar has the two percentages on it if it is high enough for them.
void draw_chance_bar(Surface& canvas, Rect bar, float chance, const std::string& label = {});
void draw_chance_graph(Surface& canvas, Rect area, const presenter::ChanceGraph& graph);
void draw_champion(const Stage& stage, Rect area, const presenter::Champion& champion);

}  // namespace rowduel::art
