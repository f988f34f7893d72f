#pragma once

#include "client/presenter/game/game_cards.hpp"

// These are what a solo game shows when it is a try in a time trial.
namespace rowduel::presenter {

/// Returns whether the player is in their room in a time trial that is still running.
bool is_trial_on(const Game& game);
/// Adds how the player stands, and the buttons, to the card before or after a try.
void complete_trial_card(CardWithItems& shown, Context& context, Game& game,
                         const CardActions& actions);
/// Puts the time that is left, and the player's place, beside the board.
void add_trial_figures(Side& side, const Context& context, const Game& game);

}  // namespace rowduel::presenter
