#pragma once

#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace rowduel::server {

/// It holds for every program that shares the database. 0 is no limit.
void set_replay_budget(SQLite::Database& database, std::int64_t bytes);
/// Until the rest are within the budget. High scores and bests are kept.
void drop_oldest_replays(SQLite::Database& database);

/// What a match's players are called now, in seat order. A banned or erased one is not named.
std::vector<std::string> public_names_in_match(SQLite::Database& database, std::int64_t match);

}  // namespace rowduel::server
