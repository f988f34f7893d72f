#pragma once

#include <string>
#include <vector>

#include "server/tournament/tournament.hpp"

namespace rowduel::server {

/// What is happening in a tournament just now, and is not stored.
struct LiveState {
  /// The matches that are called or being played.
  std::vector<proto::TournamentMatch> calls;
  Tick time_left = 0;
};

proto::TournamentMatch describe(const Pairing& pairing, const TournamentRecord& record);
proto::Tournament report(const Tournament& tournament, const LiveState& live,
                         const proto::GetTournament& page);

/// For a spreadsheet: UTF-8 with a byte order mark, and no name that it would take for a formula
/// or a number.
std::string standings_csv(const proto::Tournament& tournament);
std::string matches_csv(const proto::Tournament& tournament);

}  // namespace rowduel::server
