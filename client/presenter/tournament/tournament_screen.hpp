#pragma once

#include "client/presenter/forms/menu.hpp"
#include "client/presenter/tournament/tournament_follower.hpp"

namespace rowduel::presenter {

/// Where an entrant waits: their standing, their next match, and things to do until then.
std::unique_ptr<Screen> tournament_screen(Context& context, TournamentFollower& follower,
                                          const route::Tournament& route);
/// A button that leads there, if that server has a tournament.
std::optional<Item> tournament_button(Context& context, const TournamentFollower& follower,
                                      const Login& login);
/// Offers a duel to someone who has no match just now, while the tournament runs.
std::optional<Item> duel_button(Context& context, TournamentFollower& follower);

}  // namespace rowduel::presenter
