#pragma once

#include <optional>

#include "client/terminal/card.hpp"
#include "client/terminal/game.hpp"

namespace rowduel::terminal {

/// What lies over the boards, if play is not going on.
std::optional<Card> card_for(const Game& game, const client::Catalogue& say, client::Time now);
Card leaving_card(const Game& game, const client::Catalogue& say);
/// What the queue's key would do.
Hint queue_hint(const Game& game, const client::Catalogue& say);

}  // namespace rowduel::terminal
