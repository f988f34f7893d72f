#pragma once

#include "client/presenter/game/game_plan.hpp"
#include "proto/records.hpp"

// The choices that last from one run to the next.
namespace rowduel::presenter {

/// `base`, for that mode and with the options that the player last chose for it.
GamePlan usual_plan(const Context& context, GamePlan base, Mode mode);
void remember_options(Context& context, const GamePlan& plan);

/// Starts it, and keeps it for Play again. A game with a password is not kept, since the password
/// is never written down, and the game would come back without it.
void start_and_remember(Context& context, const GamePlan& plan);
std::optional<GamePlan> last_game(const Context& context, GamePlan base);

/// Of the two players at one keyboard.
PerSeat<std::string> local_names(const Context& context, const GamePlan& plan);
void remember_local_name(Context& context, Seat seat, const std::string& name);

/// Where the result of the player's last game is listed.
struct LastResult {
  std::optional<proto::Address> server;
  /// With none, it is only among the matches.
  std::optional<proto::ScoreTable> table;
};

std::optional<LastResult> last_result(const Context& context);
void remember_result(Context& context, const GamePlan& plan, const Rules& rules);

/// They have neither played a game nor opened the tutorial.
bool is_newcomer(const Context& context);
void remember_tutorial(Context& context);

void remember_server(Context& context, const proto::Address& server);
/// The remembered server `step` places on from this one. None stands for this machine.
std::optional<proto::Address> neighbouring_server(const Context& context,
                                                  const std::optional<proto::Address>& server,
                                                  int step);

}  // namespace rowduel::presenter
