#include "server/store/challenge.hpp"

#include "server/store/query.hpp"
#include "server/tournament/secret_seed.hpp"

namespace rowduel::server {

std::string day_at(SQLite::Database& database, std::int64_t time) {
  return column_of<std::string>(database, "SELECT date(?, 'unixepoch', 'localtime')", time).front();
}

std::string day_before(SQLite::Database& database, const std::string& day, int days) {
  return column_of<std::string>(database, "SELECT ifnull(date(?1, ?2 || ' days'), ?1)", day, -days)
      .front();
}

DaysChallenge challenge_at(SQLite::Database& database, std::int64_t time) {
  const std::string day = day_at(database, time);
  const std::string secret = database.execAndGet("SELECT challenge_secret FROM server").getString();
  return {day, seed_from_secret(secret, day)};
}

}  // namespace rowduel::server
