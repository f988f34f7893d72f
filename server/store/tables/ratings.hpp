#pragma once

#include "proto/players.hpp"
#include "proto/room_state.hpp"
#include "server/store/database.hpp"
#include "server/store/tables/glicko.hpp"

// A rating is the player's starting rating, followed by every match that counts, in order. Players
// and matches are given by their numbers.
namespace rowduel::server {

struct RatingRecord : Rating {
  int games = 0;
  int wins = 0;

  bool is_provisional() const { return games < proto::games_for_settled_rating; }
};

/// A player with no rating gets a newcomer's.
RatingRecord rating_of(SQLite::Database& database, std::int64_t player);
/// It has no entry for a match in a locked room.
std::vector<proto::PastRating> rating_history_of(SQLite::Database& database, std::int64_t player);
bool has_rated_matches(SQLite::Database& database, std::int64_t player);

/// Rates the match that has just been stored. If it counts, the summary gets the new ratings.
void rate_latest_match(SQLite::Database& database, std::int64_t match, proto::Summary& summary);
/// Works every rating out from the start. Call it after an earlier result has changed.
void work_out_ratings(SQLite::Database& database);

}  // namespace rowduel::server
