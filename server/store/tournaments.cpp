#include "server/store/tournaments.hpp"

#include <ctime>

#include "server/store/rows.hpp"
#include "server/store/store.hpp"
#include "server/store/tables/ratings.hpp"

namespace rowduel::server {
namespace {

std::map<int, Decision> decisions_of(SQLite::Database& database, std::int64_t tournament) {
  std::map<int, Decision> decisions;
  Query row(database, "SELECT * FROM decisions WHERE tournament = ?", tournament);
  while (row.executeStep()) {
    decisions[row["number"].getInt()] = {{row["a"].getInt(), row["b"].getInt()},
                                         seat_in(row["winner"]),
                                         static_cast<proto::Ending>(row["ending"].getInt()),
                                         row["match"].getString(),
                                         {row["wins_a"].getInt(), row["wins_b"].getInt()}};
  }
  return decisions;
}

/// Only those that differ are written, since a round robin can have thousands.
void save_decisions(SQLite::Database& database, std::int64_t tournament,
                    const std::map<int, Decision>& decisions) {
  std::map<int, Decision> stored = decisions_of(database, tournament);
  for (const auto& [number, decision] : decisions) {
    const auto old = stored.extract(number);
    if (old && old.mapped() == decision) continue;
    execute(database, "REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", tournament,
            number, decision.entrants.a, decision.entrants.b, decision.winner,
            static_cast<int>(decision.ending), decision.match, decision.wins.a, decision.wins.b);
  }
  for (const auto& [number, gone] : stored) {
    execute(database, "DELETE FROM decisions WHERE tournament = ? AND number = ?", tournament,
            number);
  }
}

/// From a row of `tournaments`, without its entrants and decisions.
TournamentRecord heading_in(Query& row) {
  const auto decoded = proto::decode_client(row["settings"].getString());
  const auto* settings = std::get_if<proto::TournamentCreate>(std::get_if<0>(&decoded));
  if (settings == nullptr) throw std::runtime_error("a tournament's settings are damaged");
  return {row["id"].getString(),
          *settings,
          row["created_at"].getInt64(),
          row["saved_at"].getInt64(),
          static_cast<proto::TournamentPhase>(row["phase"].getInt()),
          row["is_paused"].getInt() != 0,
          row["was_ended"].getInt() != 0,
          row["ticks_left"].getInt64()};
}

TournamentRecord tournament_in(SQLite::Database& database, Query& row) {
  TournamentRecord record = heading_in(row);
  Query entrant(database, R"(
      SELECT * FROM entrants JOIN people ON people.number = player WHERE tournament = ?
      ORDER BY entrants.number)",
                row["number"].getInt64());
  while (entrant.executeStep()) {
    record.entrants.push_back({entrant["name"].getString(), entrant["main_id"].getString(),
                               entrant["seed"].getInt(), entrant["is_withdrawn"].getInt() != 0});
  }
  record.decisions = decisions_of(database, row["number"].getInt64());
  return record;
}

}  // namespace

void save_tournament(SQLite::Database& database, const TournamentRecord& record) {
  if (record.is_deleted()) {
    execute(database, "DELETE FROM tournaments WHERE id = ?", record.id);
    return;
  }
  execute(database, R"(
      INSERT INTO tournaments VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE
      SET saved_at = ?3, settings = ?4, phase = ?5, is_paused = ?6, was_ended = ?7, ticks_left = ?8)",
          record.id, record.created_at, std::time(nullptr), proto::encode_client(record.settings),
          static_cast<int>(record.phase), record.is_paused, record.was_ended, record.time_left);
  Query row(database, "SELECT number FROM tournaments WHERE id = ?", record.id);
  row.executeStep();
  const std::int64_t tournament = row["number"].getInt64();

  execute(database, "DELETE FROM entrants WHERE tournament = ?", tournament);
  for (int number = 0; const TournamentEntrant& entrant : record.entrants) {
    execute(database,
            "INSERT INTO entrants VALUES (?, ?, (SELECT number FROM players WHERE id = ?), ?, ?)",
            tournament, number++, entrant.key_hash, entrant.seed, entrant.is_withdrawn);
  }
  save_decisions(database, tournament, record.decisions);
}

double Store::rating_of(const std::string& player) {
  SQLite::Database& database = this->database();
  const std::optional<Person> person = person_with_id(database, player);
  return server::rating_of(database, person ? person->main : 0).rating;
}

proto::Tournaments Store::tournaments(const proto::ListTournaments& request) {
  Query rows(database(), R"(
      SELECT *, (SELECT count(*) FROM entrants WHERE tournament = tournaments.number) AS entrants
      FROM tournaments ORDER BY number DESC LIMIT ? OFFSET ?)",
             request.limit + 1, request.from);
  return page_by_offset<proto::TournamentEntry>(rows, request, [](Query& row) {
    const TournamentRecord record = heading_in(row);
    return proto::TournamentEntry{record.id,    record.settings.name, record.settings.format,
                                  record.phase, record.created_at,    row["entrants"].getInt()};
  });
}

std::optional<TournamentRecord> Store::tournament(const std::string& id) {
  SQLite::Database& database = this->database();
  Query row(database, "SELECT * FROM tournaments WHERE id = ?", id);
  if (!row.executeStep()) return std::nullopt;
  return tournament_in(database, row);
}

std::vector<TournamentRecord> Store::latest_tournaments(int finished) {
  SQLite::Database& database = this->database();
  Query rows(database, R"(
      SELECT * FROM tournaments WHERE phase != ?1 OR number IN (
        SELECT number FROM tournaments WHERE phase = ?1 ORDER BY number DESC LIMIT ?2)
      ORDER BY number)",
             static_cast<int>(proto::TournamentPhase::finished), finished);
  std::vector<TournamentRecord> records;
  while (rows.executeStep()) records.push_back(tournament_in(database, rows));
  return records;
}

}  // namespace rowduel::server
