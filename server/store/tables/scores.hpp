#pragma once

#include <optional>
#include <vector>

#include "proto/records.hpp"
#include "server/store/database.hpp"

// A score is listed unless its match is void or its player is banned or erased. It can be a best
// unless its match is void or a guest played it. A challenge's table shows only each player's best
// listed score, and is left out of a player's list of bests. Players and matches are given by their
// numbers.
namespace rowduel::server {

/// Call these after anything that the rule above depends on has changed. They also choose which
/// replays are kept for ever.
void refresh_score_of_match(SQLite::Database& database, std::int64_t match);
void refresh_scores_of_player(SQLite::Database& database, std::int64_t player);

/// Returns the player's best in each table, the most recently improved first.
std::vector<proto::ScoreEntry> best_scores_of(SQLite::Database& database, std::int64_t player);

/// Returns the match's place in its table, if it is a high score.
std::optional<int> high_score_rank(SQLite::Database& database, std::int64_t match);

}  // namespace rowduel::server
