#pragma once

#include <string>
#include <vector>

#include "server/tournament/standings.hpp"

namespace rowduel::server {

/// Holds what is happening in a tournament just now, and is not stored with it.
struct LiveState {
  /// These matches are called or being played.
  std::vector<proto::TournamentMatch> calls;
  /// This is set for a tournament that this server is running.
  std::optional<Tick> time_left;
  /// The ratings are filled in only where the seeds depend on them.
  EntrantRatings ratings;
};

/// Leaves out the number of entrants and the champions.
proto::TournamentEntry entry_of(const TournamentHeading& heading);
proto::TournamentMatch describe(const Pairing& pairing, const Tournament& tournament);
proto::Tournament report(const Tournament& tournament, const LiveState& live,
                         const proto::GetTournament& page);

/// Returns the report as a line of the protocol, without holding all the matches in memory at once.
std::string report_json(const Tournament& tournament, const LiveState& live,
                        const proto::GetTournament& page);

}  // namespace rowduel::server
