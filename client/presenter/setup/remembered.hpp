#pragma once

#include "client/presenter/context/context.hpp"
#include "proto/records.hpp"

// The choices that last from one run to the next.
namespace rowduel::presenter {

/// A game with what the command line chose, and nothing remembered.
GamePlan plain_plan(const Context& context);
/// The plan, with the options that the player last chose for that kind of game.
GamePlan with_usual_options(const Context& context, GamePlan plan);
GamePlan usual_plan(const Context& context, Opponent opponent);
void remember_options(Context& context, const GamePlan& plan);

/// Keeps it for Play again. A game with a password is not kept, since the password
/// is never written down, and the game would come back without it.
void remember_game(Context& context, const GamePlan& plan);
void start_and_remember(Context& context, const GamePlan& plan);
std::optional<GamePlan> last_game(const Context& context);

/// Returns the names of the two players at one keyboard.
PerSeat<std::string> local_names(const Context& context, const Login& login);
void remember_local_name(Context& context, Seat seat, const std::string& name);

/// Where the result of the player's last game is listed.
struct LastResult {
  std::optional<proto::Address> server;
  /// With no table, the result is listed only among the matches.
  std::optional<proto::ScoreTable> table;
};

std::optional<LastResult> last_result(const Context& context);
/// Returns the server on which the player last played a game that can be a personal best.
std::optional<proto::Address> last_solo_server(const Context& context);
void remember_result(Context& context, const Login& login, const Rules& rules);

/// They have neither played a game nor opened the tutorial.
bool is_newcomer(const Context& context);
void remember_tutorial(Context& context);

/// After a few games, this turns the key hints off, once, and says how to get them back.
void count_game_for_key_hints(Context& context);

void remember_server(Context& context, const proto::Address& server);
/// The remembered server `step` places on from this one. None stands for this machine.
std::optional<proto::Address> neighbouring_server(const Context& context,
                                                  const std::optional<proto::Address>& server,
                                                  int step);

}  // namespace rowduel::presenter
