#pragma once

#include "server/records/match_record.hpp"
#include "server/store/database.hpp"

namespace rowduel::server {

/// Notes the score of match `number`, which has just been stored, if it beats its player's best.
void note_if_best(SQLite::Database& database, const MatchRecord& record, std::int64_t number);

/// Keeps the replay of each of this key's bests, and lets those that have been beaten go.
void mark_best_replays(SQLite::Database& database, const std::string& key_hash);

}  // namespace rowduel::server
