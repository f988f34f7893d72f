#pragma once

#include <string>

#include "server/records/challenge.hpp"
#include "server/store/database.hpp"

// A day is a date in the server's time zone, such as "2027-01-31", so later days sort later.
namespace rowduel::server {

/// `time` is in seconds since 1970.
std::string day_at(SQLite::Database& database, std::int64_t time);
/// A day that is not in the calendar is returned as it is.
std::string day_before(SQLite::Database& database, const std::string& day, int days);

/// The seed follows from the day and a secret in the database, so nothing is written at midnight,
/// and all the servers that share the database agree.
DaysChallenge challenge_at(SQLite::Database& database, std::int64_t time);

}  // namespace rowduel::server
