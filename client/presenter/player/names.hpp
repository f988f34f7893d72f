#pragma once

#include "client/presenter/game/game_plan.hpp"

// Who the player is on each server. A plan stands for both: its name says which of this device's
// players it is for, and its address says where.
namespace rowduel::presenter {

client::LocalPlayer player_of(const Context& context, const GamePlan& plan);
/// What the plan's server last said about its player. Empty if it has never seen them.
client::Visit visit_of(const Context& context, const GamePlan& plan);
/// What the plan's server calls its player.
std::string shown_name(const Context& context, const GamePlan& plan);
/// What the player is called on the server where they last played.
std::string latest_name(const client::LocalPlayer& player);
/// A sentence that says who is playing, and whether the organiser has yet to agree.
std::string who_is_playing(const Context& context);

/// For a connection that takes the name, and carries out any rename that the server is owed.
client::Identity identity_of(const Context& context, const GamePlan& plan);
/// For a connection that takes no name and is refused for none. If the server already knows the
/// player, it is theirs.
client::Identity reader_of(const Context& context, const GamePlan& plan);
/// Remembers what a connection for that plan has heard, and tells the player if it is news.
void note_sign_in(Context& context, const GamePlan& plan,
                  const std::optional<client::SignedIn>& heard);
void note_pin_offer(Context& context, const GamePlan& plan);

/// Whoever was playing keeps their place among this device's players.
void play_as(Context& context, const client::LocalPlayer& player);
/// Each server hears of it at the player's next visit.
void rename_player(Context& context, const std::string& name);

}  // namespace rowduel::presenter
