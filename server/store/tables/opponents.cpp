#include "server/store/tables/opponents.hpp"

#include "server/store/query.hpp"

namespace rowduel::server {

void count_latest_meeting(SQLite::Database& database, std::int64_t match) {
  execute(database, R"(
      WITH met AS MATERIALIZED (SELECT * FROM results WHERE match = ? AND counts AND is_listed)
      INSERT INTO opponents
      SELECT a, b, outcome = 0, outcome = 2, outcome = 1 FROM met
      UNION ALL SELECT b, a, outcome = 1, outcome = 2, outcome = 0 FROM met WHERE true
      ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws,
                                losses = losses + excluded.losses)",
          match);
}

void recount_opponents_of(SQLite::Database& database, std::int64_t player) {
  for (const char* step : {R"(
      DELETE FROM opponents
      WHERE opponent = ?1 AND player IN (SELECT opponent FROM opponents WHERE player = ?1))",
                           "DELETE FROM opponents WHERE player = ?1", R"(
      INSERT INTO opponents
      SELECT ?1, iif(a = ?1, b, a), sum(outcome = (b = ?1)), sum(outcome = 2), sum(outcome = (a = ?1))
      FROM results WHERE counts AND is_listed AND match IN (
        SELECT match FROM seats WHERE player IN (SELECT number FROM players WHERE main = ?1))
      GROUP BY 2)",
                           R"(
      INSERT INTO opponents
      SELECT opponent, player, losses, draws, wins FROM opponents WHERE player = ?1)"})
    execute(database, step, player);
}

std::vector<proto::HeadToHead> opponents_of(SQLite::Database& database, std::int64_t player) {
  Query row(database, R"(
      SELECT * FROM opponents JOIN players ON number = opponent
      WHERE player = ? AND NOT is_banned AND NOT is_erased
      ORDER BY wins + draws + losses DESC, name_key LIMIT ?)",
            player, proto::max_listed_opponents);
  std::vector<proto::HeadToHead> opponents;
  while (row.executeStep()) {
    opponents.push_back(
        {row["name"].getString(), row["id"].getString(), row["wins"], row["draws"], row["losses"]});
  }
  return opponents;
}

}  // namespace rowduel::server
