#pragma once

#include <memory>

#include "client/presenter/context.hpp"
#include "client/presenter/forms/menu.hpp"
#include "client/presenter/forms/text_field.hpp"
#include "client/presenter/game/game_plan.hpp"

namespace rowduel::presenter {

/// `plan` holds what the command line chose.
std::unique_ptr<Screen> title_screen(Context& context, GamePlan plan);
/// The title, where there is a home server. With a room in the plan, Play leads there.
std::unique_ptr<Screen> home_screen(Context& context, GamePlan plan);
/// Shows the code that carries the player's name to another device, and takes one.
std::unique_ptr<Screen> move_name_screen(Context& context);
/// Asks whether to take on the name in such a code. Returns false if it is no code.
bool offer_name(Context& context, std::string_view code);
std::unique_ptr<Screen> name_screen(Context& context);

std::unique_ptr<Screen> solo_screen(Context& context, const GamePlan& base);
std::unique_ptr<Screen> bot_screen(Context& context, const GamePlan& base);
std::unique_ptr<Screen> two_players_screen(Context& context, const GamePlan& base);
std::unique_ptr<Screen> network_screen(Context& context, const GamePlan& base);
std::unique_ptr<Screen> help_screen(Context& context, const GamePlan& base);
/// What is behind More. It changes the plan of the screen under it.
std::unique_ptr<Screen> options_screen(Context& context, GamePlan& plan);
/// The plan's rules in one line, unless they are the usual ones.
std::string changed_options_text(const Context& context, const GamePlan& plan);
/// For `Mode::join` and `Mode::watch`: finds a server, and then lists its rooms.
std::unique_ptr<Screen> join_screen(Context& context, const GamePlan& plan);
std::unique_ptr<Screen> rooms_screen(Context& context, const GamePlan& plan);
std::unique_ptr<Screen> new_room_screen(Context& context, const GamePlan& plan);
std::unique_ptr<Screen> room_rules_screen(Context& context, const GamePlan& plan,
                                          std::function<void(const GamePlan&)> apply);

/// One text to ask for.
struct Entry {
  std::string heading;
  /// The field's, in the catalogue.
  std::string key;
  TextField field;
  std::function<void(const std::string&)> use;
  /// Says what is wrong with a text, or nothing.
  std::function<std::string(const std::string&)> check;
  std::string caption;
};

std::unique_ptr<Screen> entry_screen(Context& context, Entry entry);
std::unique_ptr<Screen> password_screen(Context& context, const std::string& title_key,
                                        std::function<void(const std::string&)> use);

std::unique_ptr<Screen> controls_screen(Context& context);
/// The keys, or on a device with a touch screen its own controls, which lead on to the keys.
void open_controls(Context& context);
/// A page to read.
std::unique_ptr<Screen> topics_screen(Context& context, std::string title,
                                      std::vector<Labelled> topics);
std::unique_ptr<Screen> rules_screen(Context& context);
std::unique_ptr<Screen> settings_screen(Context& context);
struct Question {
  std::string heading;
  std::string detail;
  /// The label of the button that agrees. The one that cancels is selected at first.
  std::string yes;
  std::function<void()> act;
};

/// Each answer closes the question, and the first is selected at first.
void ask(Context& context, std::string heading, std::string detail, Items answers);
/// Asks before something that cannot be undone.
void ask(Context& context, Question question);
/// For whoever hosts: it leads to the organiser's console.
Item console_button(Context& context);

/// Says who is playing on the hosted server, and calls `stop` if the host still wants to.
std::unique_ptr<Screen> stop_hosting_screen(Context& context, std::function<void()> stop);
/// A keyboard on the screen, for a gamepad.
std::unique_ptr<Screen> typing_screen(Context& context, std::string label, TextField& field);

}  // namespace rowduel::presenter
