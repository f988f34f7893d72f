#include "server/store/tables/finishes.hpp"

#include "server/store/query.hpp"
#include "server/store/seasons.hpp"
#include "server/store/tournaments.hpp"
#include "server/tournament/standings.hpp"

namespace rowduel::server {

void refresh_finishes(SQLite::Database& database, const std::vector<std::int64_t>& tournaments) {
  std::set<std::string> seasons;
  for (const std::int64_t number : tournaments) {
    bool has_changed = execute(database, "DELETE FROM finishes WHERE tournament = ?", number) > 0;
    Query row(database, "SELECT * FROM tournaments WHERE number = ?", number);
    row.executeStep();
    if (row["phase"].getInt() == static_cast<int>(proto::TournamentPhase::finished)) {
      for (const Finish& finish : finishes_of(Tournament(tournament_in(database, row)))) {
        execute(database, "INSERT INTO finishes SELECT ?, number, ? FROM players WHERE id = ?",
                number, finish.place, finish.player);
        has_changed = true;
      }
    }
    if (const auto season = row.text_or_null("season"); season && has_changed)
      seasons.insert(*season);
  }
  for (const std::string& season : seasons) refresh_season_champions(database, season);
}

void refresh_finishes_after(SQLite::Database& database, const std::set<std::int64_t>& players,
                            const std::set<std::int64_t>& matches) {
  if (players.empty() && matches.empty()) return;
  refresh_finishes(database, column_of(database, R"(
      WITH ids AS (SELECT id FROM matches WHERE number IN (SELECT value FROM json_each(?2)))
      SELECT tournament FROM entrants WHERE player IN (SELECT value FROM json_each(?1))
      UNION SELECT tournament FROM decisions WHERE ?2 != '[]' AND match IN ids
      UNION SELECT tournament FROM best_tries WHERE ?2 != '[]' AND match IN ids)",
                                       json_list(players), json_list(matches)));
}

}  // namespace rowduel::server
