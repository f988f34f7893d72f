#pragma once

#include "client/core/failure.hpp"
#include "client/presenter/forms/menu.hpp"

// The screens about names. Each `then` runs after its screen has closed, and only if the login's
// player has signed in.
namespace rowduel::presenter {

/// Renames the player, or changes to another of those who play on this device.
std::unique_ptr<Screen> name_screen(Context& context, bool is_first);

/// Takes the player's name on the login's server, and asks "Is this you?" if it is taken.
void sign_in(Context& context, const Login& login, std::function<void()> then);
/// Signs in with this request in place of the player's usual one.
void sign_in(Context& context, const Login& login, const client::NameRequest& request,
             std::function<void()> then);

struct TakenName {
  client::NameRequest asked;
  proto::Error refusal;
};

/// Asks "Is this you?", or for a new name that needs approval, waits for the organiser.
void ask_whose_name(Context& context, const Login& login, const TakenName& taken,
                    std::function<void()> then);
/// Lets the player prove that a name is theirs, by a PIN, a code or the organiser.
std::unique_ptr<Screen> proof_screen(Context& context, const Login& login, const TakenName& taken,
                                     std::function<void()> then);

/// A code for the `expected` name signs the login's player in. Whoever made any other code joins
/// this device's players, and plays from then on.
std::unique_ptr<Screen> enter_code_screen(Context& context, const Login& login,
                                          const std::string& expected, std::function<void()> then);
/// Signs in with a code that came in a link.
std::unique_ptr<Screen> code_link_screen(Context& context, const route::SignInCode& route);
std::unique_ptr<Screen> show_code_screen(Context& context, const Login& login);

enum class PinChange : std::uint8_t { set, change, remove };
std::unique_ptr<Screen> pin_screen(Context& context, const Login& login, PinChange change);

std::unique_ptr<Screen> player_screen(Context& context, const Login& login);

}  // namespace rowduel::presenter
