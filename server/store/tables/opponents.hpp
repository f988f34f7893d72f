#pragma once

#include <vector>

#include "proto/players.hpp"
#include "server/store/database.hpp"

// Two players' record against each other adds up the matches between them that count, but for those
// in locked rooms. Players and matches are given by their numbers.
namespace rowduel::server {

/// Adds the match that has just been stored.
void count_latest_meeting(SQLite::Database& database, std::int64_t match);
/// Call this after one of the player's earlier results has changed, or after a merge.
void recount_opponents_of(SQLite::Database& database, std::int64_t player);

/// The one whom they have met most often comes first.
std::vector<proto::HeadToHead> opponents_of(SQLite::Database& database, std::int64_t player);

}  // namespace rowduel::server
