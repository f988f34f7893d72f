#pragma once

#include <string>
#include <vector>

#include "proto/season.hpp"
#include "server/tournament/tournament.hpp"

// These files are UTF-8 with a byte order mark, and hold no name that a spreadsheet would take for
// a formula or a number.
namespace rowduel::server {

std::string standings_csv(const std::vector<proto::Standing>& standings);
std::string matches_csv(const Tournament& tournament);
/// It has a row for each player, with their team's figures and their place in each tournament.
std::string season_csv(const proto::Season& season);

}  // namespace rowduel::server
