#pragma once

#include "client/gui/game/game_plan.hpp"

namespace rowduel::gui {

/// Opens the game screen, or says why it cannot.
void start_game(Context& context, const GamePlan& plan);

}  // namespace rowduel::gui
