#pragma once

#include "client/presenter/context/context.hpp"

namespace rowduel::presenter {

std::unique_ptr<Screen> scores_screen(Context& context, const route::Scores& route);
std::unique_ptr<Screen> player_page_screen(Context& context, const route::PlayerPage& route);
std::unique_ptr<Screen> replay_screen(Context& context, Playback playback);
/// Reviews the moves of one seat.
std::unique_ptr<Screen> coach_screen(Context& context, Playback playback, Seat seat);
std::unique_ptr<Screen> stored_replay_screen(Context& context, const route::StoredReplay& route);

}  // namespace rowduel::presenter
