#pragma once

#include "server/records/tournament_record.hpp"
#include "server/store/database.hpp"

namespace rowduel::server {

/// Makes the database hold this version of the tournament. Call it inside a transaction.
void save_tournament(SQLite::Database& database, const TournamentRecord& record);

}  // namespace rowduel::server
