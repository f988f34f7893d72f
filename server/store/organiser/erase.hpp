#pragma once

#include "server/store/players/people.hpp"

namespace rowduel::server {

/// Takes every name that the player has had out of the records, with their devices and PIN. Their
/// matches stay, since those are their opponents' matches too.
void erase_player(SQLite::Database& database, const Person& person);

}  // namespace rowduel::server
