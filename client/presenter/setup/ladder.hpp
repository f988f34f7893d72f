#pragma once

#include "client/presenter/context/context.hpp"

// How far the player has come against the rivals.
namespace rowduel::presenter {

std::string rival_name(int level);
/// Returns their levels.
std::set<int> beaten_rivals(const Context& context);
/// Returns the level above the strongest rival that they have beaten, or else the highest.
int next_rival(const Context& context);
/// Only a win in a duel that a person plays with no help counts on the ladder.
bool is_for_the_ladder(const GamePlan& plan, const Rules& rules);
void remember_beaten_rival(Context& context, const GamePlan& plan);

}  // namespace rowduel::presenter
