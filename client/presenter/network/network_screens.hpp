#pragma once

#include "client/presenter/tournament/tournament_follower.hpp"

namespace rowduel::presenter {

std::unique_ptr<Screen> join_screen(Context& context, bool only_watches);
std::unique_ptr<Screen> rooms_screen(Context& context, TournamentFollower& follower,
                                     const GamePlan& plan);
std::unique_ptr<Screen> grid_screen(Context& context, const Login& login);
/// Throws std::runtime_error if the server cannot start.
std::unique_ptr<Screen> evening_screen(Context& context, const GamePlan& plan);
std::unique_ptr<Screen> console_screen(Context& context);
std::unique_ptr<Screen> stop_hosting_screen(Context& context, bool then_quits);

}  // namespace rowduel::presenter
