#pragma once

#include <memory>

#include "client/presenter/forms/menu.hpp"
#include "client/presenter/game/game_plan.hpp"

namespace rowduel::presenter {

/// For `Mode::join` and `Mode::watch`: finds a server, and then lists its rooms.
std::unique_ptr<Screen> join_screen(Context& context, const GamePlan& plan);
std::unique_ptr<Screen> rooms_screen(Context& context, const GamePlan& plan);

/// For whoever hosts: it leads to the organiser's console.
Item console_button(Context& context);

/// Says who is playing on the hosted server, and calls `stop` if the host still wants to.
std::unique_ptr<Screen> stop_hosting_screen(Context& context, std::function<void()> stop);
}  // namespace rowduel::presenter
