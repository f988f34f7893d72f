#include "server/store/results/replays.hpp"

#include "server/store/players/people.hpp"
#include "server/store/query.hpp"

namespace rowduel::server {

void set_replay_budget(SQLite::Database& database, std::int64_t bytes) {
  if (database.execAndGet("SELECT budget FROM replay_space").getInt64() == bytes) return;
  WriteTransaction transaction(database);
  execute(database, "UPDATE replay_space SET budget = ?", bytes);
  drop_oldest_replays(database);
  transaction.commit();
}

void drop_oldest_replays(SQLite::Database& database) {
  SQLite::Statement drop(database, R"(
    DELETE FROM replays WHERE (SELECT budget > 0 AND used > budget FROM replay_space)
      AND match = (SELECT min(match) FROM replays WHERE NOT is_high_score AND NOT is_best))");
  while (drop.exec() > 0) drop.reset();
}

std::vector<std::string> public_names_in_match(SQLite::Database& database, std::int64_t match) {
  Query seat(database,
             "SELECT * FROM seats JOIN people ON number = player WHERE match = ? ORDER BY seat",
             match);
  std::vector<std::string> names;
  while (seat.executeStep()) names.push_back(public_name_in(seat));
  return names;
}

}  // namespace rowduel::server
