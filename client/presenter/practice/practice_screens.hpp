#pragma once

#include "client/presenter/context/context.hpp"

// The screens whose boards have no server behind them, and so no result.
namespace rowduel::presenter {

std::unique_ptr<Screen> tutorial_screen(Context& context);
std::unique_ptr<Screen> drill_screen(Context& context, Drill drill);
/// The handling settings, with a board to try them on.
std::unique_ptr<Screen> handling_screen(Context& context);
/// A board that stands still, over which the page lets the player arrange the thumb buttons.
std::unique_ptr<Screen> buttons_screen(Context& context);
/// It starts from the rules' `setup`, and has no end.
std::unique_ptr<Screen> free_play_screen(Context& context, const Rules& rules);
/// Edits the rules' `setup`, and hands it to `use` if it has changed.
std::unique_ptr<Screen> editor_screen(Context& context, const Rules& rules,
                                      std::function<void(const Setup&)> use);

}  // namespace rowduel::presenter
