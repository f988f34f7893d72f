#pragma once

#include "client/presenter/forms/menu.hpp"
#include "proto/fumen.hpp"

// What can be done with a position, wherever it comes from.
namespace rowduel::presenter {

/// Cuts the position down to the limits of a room's settings.
Setup fitted_to(const Rules& rules, Setup position);

/// A board that stands still, with room for a card beside it.
MatchView still_view(const Context& context, const Rules& rules, const BoardState& board);

Item copy_fumen_button(Context& context, const Rules& rules, std::function<Setup()> position);
std::string fumen_problem(const Context& context, const proto::fumen::Error& error);

/// Starts one round against a bot, from these two positions. Nothing if no game can be started
/// here.
std::optional<Item> against_bot_button(Context& context, const Rules& rules,
                                       std::function<PerSeat<Setup>()> positions);

}  // namespace rowduel::presenter
