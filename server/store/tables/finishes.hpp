#pragma once

#include <set>
#include <vector>

#include "server/store/database.hpp"

// Each player's place in each finished tournament is stored, so that a season or a player's titles
// can be read without working every tournament out. Everything is given by its number.
namespace rowduel::server {

/// Works these tournaments' places out again, and with them the champions of their seasons.
void refresh_finishes(SQLite::Database& database, const std::vector<std::int64_t>& tournaments);
/// Does so for every tournament in which these players or matches have a part.
void refresh_finishes_after(SQLite::Database& database, const std::set<std::int64_t>& players,
                            const std::set<std::int64_t>& matches);

}  // namespace rowduel::server
