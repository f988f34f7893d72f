#pragma once

#include "client/presenter/tournament/tournament_follower.hpp"

namespace rowduel::presenter {

std::unique_ptr<Screen> title_screen(Context& context);
/// The title of a program that has only one server.
std::unique_ptr<Screen> home_screen(Context& context, TournamentFollower& follower,
                                    const route::Title& route);
std::unique_ptr<Screen> solo_screen(Context& context);
std::unique_ptr<Screen> practice_screen(Context& context);
std::unique_ptr<Screen> bot_screen(Context& context);
std::unique_ptr<Screen> network_screen(Context& context);
std::unique_ptr<Screen> help_screen(Context& context);

std::unique_ptr<Screen> settings_screen(Context& context);
/// The keys, or on a device with a touch screen its own controls, which lead on to the keys.
std::unique_ptr<Screen> controls_screen(Context& context);
std::unique_ptr<Screen> keys_screen(Context& context);

}  // namespace rowduel::presenter
