#pragma once

#include <functional>
#include <optional>

#include "client/gui/game/card.hpp"
#include "client/gui/game/game.hpp"

namespace rowduel::gui {

/// What a card's buttons may ask of the screen.
struct CardActions {
  std::function<void()> go_back;
  std::function<void(GamePlan)> start_again;
  std::function<void()> open_room;
  std::function<void()> leave;
};

/// Switches between playing and watching, if that can be done just now.
std::optional<Item> seat_button(Context& context, Game& game, const CardActions& actions);

/// The card that the game's situation calls for, if any.
std::optional<Card> card_for(Context& context, Game& game, const PerSeat<std::string>& names,
                             const CardActions& actions, Time now);

/// Asks before a running match is given up.
Card leaving_card(Context& context, Game& game, const CardActions& actions);

}  // namespace rowduel::gui
