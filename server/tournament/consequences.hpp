#pragma once

#include "server/tournament/tournament.hpp"

namespace rowduel::server {

/// Returns the next change that follows by itself from how a tournament stands, or an empty one:
/// walkovers against those who are gone, or a Swiss tournament's next round or early end. These are
/// stored like any other change, so that they stand whatever is corrected later. Apply it, and ask
/// again.
TournamentUpdate next_consequence(const Tournament& tournament);

}  // namespace rowduel::server
