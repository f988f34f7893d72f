#pragma once

#include <optional>

#include "server/tournament/tournament.hpp"

namespace rowduel::server {

/// An entrant's best tries are kept up to this many, so all but one of those can be voided.
constexpr std::size_t tries_kept = 10;

/// Orders the tries of a time trial. Higher is better.
std::int64_t merit_of(const Tournament& tournament, const Try& each);

/// Returns the number of the latest try that the player has begun, under any of their entries.
int tries_begun(const Tournament& tournament, const std::string& player);

/// Notes that the entrant has begun the try with this number, and how it ended if it counts.
TournamentUpdate with_try(const Tournament& tournament, int entrant, int number,
                          const std::optional<Try>& result = {});

}  // namespace rowduel::server
