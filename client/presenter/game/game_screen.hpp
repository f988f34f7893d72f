#pragma once

#include "client/presenter/game/game_plan.hpp"

namespace rowduel::presenter {

/// Opens the game screen, or says why it cannot.
void start_game(Context& context, const GamePlan& plan);

}  // namespace rowduel::presenter
