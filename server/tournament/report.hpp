#pragma once

#include <string>
#include <vector>

#include "server/tournament/standings.hpp"

namespace rowduel::server {

/// What is happening in a tournament just now, and is not stored with it.
struct LiveState {
  /// The matches that are called or being played.
  std::vector<proto::TournamentMatch> calls;
  /// Of a timed one that this server is running.
  std::optional<Tick> time_left;
  /// Whether this server can still change it.
  bool can_change = false;
  /// Only where the seeds depend on them.
  EntrantRatings ratings;
};

proto::TournamentMatch describe(const Pairing& pairing, const Tournament& tournament);
proto::Tournament report(const Tournament& tournament, const LiveState& live,
                         const proto::GetTournament& page);

/// The report as a line of the protocol. Unlike the report, it never holds all the matches at once.
std::string report_json(const Tournament& tournament, const LiveState& live,
                        const proto::GetTournament& page);
/// For a spreadsheet: UTF-8 with a byte order mark, and no name that it would take for a formula
/// or a number.
std::string standings_csv(const std::vector<proto::Standing>& standings);
std::string matches_csv(const Tournament& tournament);

}  // namespace rowduel::server
