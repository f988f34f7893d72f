#pragma once

#include <memory>

#include "client/presenter/forms/menu.hpp"
#include "client/presenter/game/game_plan.hpp"

namespace rowduel::presenter {

/// Shows the code that carries the player's name to another device, and takes one.
std::unique_ptr<Screen> move_name_screen(Context& context);
/// Asks whether to take on the name in such a code. Returns false if it is no code.
bool offer_name(Context& context, std::string_view code);

/// For `Mode::join` and `Mode::watch`: finds a server, and then lists its rooms.
std::unique_ptr<Screen> join_screen(Context& context, const GamePlan& plan);
std::unique_ptr<Screen> rooms_screen(Context& context, const GamePlan& plan);

/// For whoever hosts: it leads to the organiser's console.
Item console_button(Context& context);

/// Says who is playing on the hosted server, and calls `stop` if the host still wants to.
std::unique_ptr<Screen> stop_hosting_screen(Context& context, std::function<void()> stop);
}  // namespace rowduel::presenter
