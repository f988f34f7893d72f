#pragma once

#include <memory>

#include "client/presenter/game/game_cards.hpp"

namespace rowduel::presenter {

/// Over a network game that goes on behind it: the chat, who is here, and what the maker can do.
std::unique_ptr<Screen> room_screen(Context& context, Game& game, const CardActions& actions);

}  // namespace rowduel::presenter
