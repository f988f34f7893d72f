#pragma once

#include "client/presenter/forms/menu.hpp"
#include "client/presenter/game/game_plan.hpp"

namespace rowduel::presenter {

/// Where an entrant waits: their standing, their next match, and things to do until then. `plan`
/// names the server. It closes any game that is open.
void open_tournament(Context& context, const GamePlan& plan, bool enters_at_once = false);
/// A button that leads there, if that server has a tournament.
std::optional<Item> tournament_button(Context& context, const GamePlan& plan);
void go_to_called_match(Context& context);

}  // namespace rowduel::presenter
