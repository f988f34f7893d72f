#pragma once

#include "server/records/tournament_record.hpp"
#include "server/store/database.hpp"

namespace rowduel::server {

/// Writes only what the update changes. Call it inside a transaction.
void save_tournament(SQLite::Database& database, const TournamentUpdate& update);

}  // namespace rowduel::server
