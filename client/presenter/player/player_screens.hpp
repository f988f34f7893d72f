#pragma once

#include "client/core/failure.hpp"
#include "client/presenter/forms/menu.hpp"
#include "client/presenter/game/game_plan.hpp"

// The screens about names. Each `then` runs after its screen has closed, and only if the plan's
// player has signed in.
namespace rowduel::presenter {

/// For a first run, when there is nobody yet to rename.
std::unique_ptr<Screen> first_name_screen(Context& context);
/// Renames the player, or changes to another of those who play on this device.
std::unique_ptr<Screen> name_screen(Context& context);

/// Takes the player's name on the plan's server, and asks "Is this you?" if it is taken.
void sign_in(Context& context, const GamePlan& plan, std::function<void()> then);
/// The same, for another request than the usual one.
void sign_in(Context& context, const GamePlan& plan, const client::NameRequest& request,
             std::function<void()> then);

struct TakenName {
  client::NameRequest asked;
  proto::Error refusal;
};

/// Asks "Is this you?".
void ask_whose_name(Context& context, const GamePlan& plan, const TakenName& taken,
                    std::function<void()> then);
/// Offers a PIN, a code and the organiser, as what follows a yes.
std::unique_ptr<Screen> proof_screen(Context& context, const GamePlan& plan, const TakenName& taken,
                                     std::function<void()> then);

/// A code for the `expected` name signs the plan's player in. Whoever made any other code joins
/// this device's players, and plays from then on.
std::unique_ptr<Screen> enter_code_screen(Context& context, const GamePlan& plan,
                                          const std::string& expected, std::function<void()> then);
/// The same, for a code that came in a link.
std::unique_ptr<Screen> code_link_screen(Context& context, const GamePlan& plan,
                                         const std::string& code);
std::unique_ptr<Screen> show_code_screen(Context& context, const GamePlan& plan);

enum class PinChange : std::uint8_t { set, change, remove };
std::unique_ptr<Screen> pin_screen(Context& context, const GamePlan& plan, PinChange change);

/// It leads to the player's PIN, codes and devices on the plan's server.
Item player_button(Context& context, const GamePlan& plan);
/// The server that this game hosts, or else the one that it last used.
std::optional<GamePlan> usual_server(const Context& context);

}  // namespace rowduel::presenter
