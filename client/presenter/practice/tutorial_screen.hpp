#pragma once

#include "client/presenter/game/game_plan.hpp"

namespace rowduel::presenter {

/// `base` is for the game that it offers at its end.
std::unique_ptr<Screen> tutorial_screen(Context& context, const GamePlan& base);

}  // namespace rowduel::presenter
