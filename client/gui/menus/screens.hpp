#pragma once

#include <memory>

#include "client/gui/context.hpp"
#include "client/gui/game/game_plan.hpp"
#include "client/gui/menus/text_field.hpp"

namespace rowduel::gui {

/// `plan` holds what the command line chose.
std::unique_ptr<Screen> title_screen(Context& context, GamePlan plan);
std::unique_ptr<Screen> name_screen(Context& context);

/// For the modes that start a game of their own.
std::unique_ptr<Screen> new_game_screen(Context& context, GamePlan& plan);
/// For `Mode::join` and `Mode::watch`: finds a server, and then lists its rooms.
std::unique_ptr<Screen> join_screen(Context& context, GamePlan& plan);
std::unique_ptr<Screen> rooms_screen(Context& context, const GamePlan& plan);
std::unique_ptr<Screen> new_room_screen(Context& context, const GamePlan& plan);
std::unique_ptr<Screen> room_rules_screen(Context& context, const GamePlan& plan,
                                          std::function<void(const GamePlan&)> apply);
std::unique_ptr<Screen> password_screen(Context& context, std::string title_key,
                                        std::function<void(const std::string&)> use);

std::unique_ptr<Screen> controls_screen(Context& context);
/// Asks for each button of a gamepad in turn.
std::unique_ptr<Screen> pad_setup_screen(Context& context);
std::unique_ptr<Screen> rules_screen(Context& context);
std::unique_ptr<Screen> settings_screen(Context& context);
/// Anyone but the host is connected.
bool has_guests(const server::EmbeddedServer& server);
/// Says who is playing, and calls `stop` if the host still wants to.
std::unique_ptr<Screen> stop_hosting_screen(Context& context,
                                            std::shared_ptr<server::EmbeddedServer> server,
                                            std::function<void()> stop);
/// A keyboard on the screen, for a gamepad.
std::unique_ptr<Screen> typing_screen(Context& context, std::string label, TextField& field);

}  // namespace rowduel::gui
