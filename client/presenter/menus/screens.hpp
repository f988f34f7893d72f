#pragma once

#include <memory>

#include "client/presenter/context.hpp"
#include "client/presenter/game/game_plan.hpp"

namespace rowduel::presenter {

/// `plan` holds what the command line chose.
std::unique_ptr<Screen> title_screen(Context& context, GamePlan plan);
/// The title, where there is a home server. With a room in the plan, Play leads there.
std::unique_ptr<Screen> home_screen(Context& context, GamePlan plan);

std::unique_ptr<Screen> solo_screen(Context& context, const GamePlan& base);
std::unique_ptr<Screen> bot_screen(Context& context, const GamePlan& base);
std::unique_ptr<Screen> two_players_screen(Context& context, const GamePlan& base);
std::unique_ptr<Screen> network_screen(Context& context, const GamePlan& base);
std::unique_ptr<Screen> help_screen(Context& context, const GamePlan& base);
/// What is behind More. It changes the plan of the screen under it.
std::unique_ptr<Screen> options_screen(Context& context, GamePlan& plan);
/// The plan's rules in one line, unless they are the usual ones.
std::string changed_options_text(const Context& context, const GamePlan& plan);
std::unique_ptr<Screen> new_room_screen(Context& context, const GamePlan& plan);
std::unique_ptr<Screen> room_rules_screen(Context& context, const GamePlan& plan,
                                          std::function<void(const GamePlan&)> apply);

std::unique_ptr<Screen> controls_screen(Context& context);
/// The keys, or on a device with a touch screen its own controls, which lead on to the keys.
void open_controls(Context& context);
std::unique_ptr<Screen> rules_screen(Context& context);
std::unique_ptr<Screen> settings_screen(Context& context);
}  // namespace rowduel::presenter
