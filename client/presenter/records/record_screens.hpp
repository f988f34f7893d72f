#pragma once

#include <memory>

#include "client/presenter/game/game_plan.hpp"
#include "common/playback.hpp"

namespace rowduel::presenter {

/// Of the plan's server at first, or of this machine if it has none.
std::unique_ptr<Screen> scores_screen(Context& context, const GamePlan& plan);
/// Of the server that the player last played on.
std::unique_ptr<Screen> last_scores_screen(Context& context, GamePlan plan);
/// The same, opened at the player's own bests.
std::unique_ptr<Screen> bests_screen(Context& context, const GamePlan& plan);
std::unique_ptr<Screen> replay_screen(Context& context, Playback playback);

/// Fetches that match's replay from the plan's server, and then gives way to it.
std::unique_ptr<Screen> stored_replay_screen(Context& context, GamePlan plan, std::string match);

}  // namespace rowduel::presenter
