#pragma once

#include <optional>
#include <span>

#include "proto/messages.hpp"
#include "server/tournament/tournament.hpp"

// What can be done to a tournament's record. Each returns why not, and then leaves it as it was.
// `begun` has the matches that are being played, which a change may not take away.
namespace rowduel::server::tournament {

using Refusal = std::optional<proto::Error>;

/// Only the organiser can add someone after the start, unless the tournament is timed.
Refusal check_entry(const TournamentRecord& record, const std::string& key_hash,
                    bool is_by_organiser);
/// Entering twice does nothing.
Refusal enter(TournamentRecord& record, TournamentEntrant entrant, bool is_by_organiser,
              std::span<const Pairing> begun);
void withdraw(TournamentRecord& record, int entrant);
/// The order is then the organiser's own. `position` counts from 1.
Refusal seed(TournamentRecord& record, int entrant, int position);
/// The entrant with the highest `merit` is the first seed. Equals stay in their order.
Refusal start(TournamentRecord& record, const std::map<std::string, double>& merit_by_key);
/// With no decision, the match is to be played again.
Refusal decide(TournamentRecord& record, int number, const std::optional<Decision>& decision,
               std::span<const Pairing> begun);

}  // namespace rowduel::server::tournament
