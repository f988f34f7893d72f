#include "server/store/tables/scores.hpp"

#include <algorithm>
#include <set>

#include "server/store/challenge.hpp"
#include "server/store/players/people.hpp"
#include "server/store/rows.hpp"
#include "server/store/tables/stored_tables.hpp"

namespace rowduel::server {
namespace {

/// The keys of the challenges' tables sort before this, and all others after it.
constexpr std::string_view end_of_challenges = "a";

bool is_challenge(const std::string& table) {
  return table < end_of_challenges;
}

std::string requested_key(SQLite::Database& database, const proto::ScoreTable& table,
                          const std::string& today, int days_back = 0) {
  if (table.day.empty()) return key_of(table);
  return day_before(database, table.day == proto::ScoreTable::today ? today : table.day, days_back);
}

/// This selects a page of the matches in table ?1, best first.
std::string select_places(const std::string& table) {
  // This walks only an index, however deep the page.
  if (!is_challenge(table)) {
    return R"(SELECT match FROM scores WHERE score_table = ?1 AND is_listed
              ORDER BY merit DESC, match LIMIT ?2 OFFSET ?3)";
  }
  // One day has few enough tries to be read whole, and so no best is cached for a merge to upset.
  return R"(
      SELECT match FROM (
        SELECT scores.match, merit,
               row_number() OVER (PARTITION BY main ORDER BY merit DESC, scores.match) AS own_place
        FROM scores JOIN seats ON seats.match = scores.match AND seat = 0
        JOIN players ON players.number = player WHERE score_table = ?1 AND is_listed)
      WHERE own_place = 1 ORDER BY merit DESC, match LIMIT ?2 OFFSET ?3)";
}

/// This selects a page of the matches in all the tables after ?1, one table after another.
constexpr const char* select_places_of_later_tables = R"(
    SELECT match FROM scores WHERE score_table > ?1 AND is_listed
    ORDER BY score_table, merit DESC, match LIMIT ?2 OFFSET ?3)";

/// Joins a row of `scores` to all that `score_in` reads.
constexpr const char* select_scores = R"(
    SELECT scores.*, matches.*, lines, iif(is_guest, NULL, people.main_id) AS player_id,
           ifnull((SELECT name FROM people WHERE number = shown_as AND NOT is_hidden), people.name) AS name
    FROM scores JOIN matches ON matches.number = scores.match
    JOIN seats ON seats.match = scores.match AND seat = 0 JOIN people ON people.number = player)";

/// This selects the match of player ?1's best in each table, the most recently improved first. If
/// ?2 names no table, the challenges are left out.
const std::string select_bests = fmt::format(R"(
    SELECT (SELECT match FROM scores WHERE owner = ?1 AND score_table = played.score_table
            ORDER BY merit DESC, match LIMIT 1) AS best
    FROM (SELECT DISTINCT score_table FROM scores WHERE owner = ?1) AS played
    WHERE iif(?2 = '', score_table > '{}', score_table = ?2)
    ORDER BY best DESC LIMIT ?3 OFFSET ?4)",
                                             end_of_challenges);

std::string select_best_scores() {
  return fmt::format("{} WHERE scores.match IN ({}) ORDER BY scores.match DESC", select_scores,
                     select_bests);
}

proto::ScoreEntry score_in(Query& row) {
  proto::ScoreEntry entry{table_in(row),         row["name"].getString(),   row["score"].getInt64(),
                          row["lines"].getInt(), row["level"].getInt(),     row["ticks"].getInt64(),
                          row["id"].getString(), row["ended_at"].getInt64()};
  if (!row["player_id"].isNull()) entry.player = row["player_id"].getString();
  entry.by_time = objective_of(entry.rules()).ranks_by_time();
  return entry;
}

std::vector<std::int64_t> top_of_table(SQLite::Database& database, const std::string& table,
                                       int places) {
  return column_of(database, select_places(table), table, places, 0);
}

void mark_high_score_replays(SQLite::Database& database, const std::string& table) {
  // There is a new challenge every day, so only its winner's replay is kept.
  const int kept = is_challenge(table) ? 1 : proto::high_score_places;
  // This looks twice as far down, to reach every score that returning ones may have pushed out.
  for (int place = 0;
       const std::int64_t match : top_of_table(database, table, 2 * proto::high_score_places)) {
    execute(database,
            "UPDATE replays SET is_high_score = ?1 WHERE match = ?2 AND is_high_score != ?1",
            ++place <= kept, match);
  }
}

void mark_best_replays(SQLite::Database& database, std::int64_t owner) {
  execute(database,
          fmt::format(R"(
      WITH kept AS MATERIALIZED ({})
      UPDATE replays SET is_best = match IN kept
      WHERE match IN (SELECT match FROM scores WHERE owner = ?1) AND is_best != (match IN kept))",
                      select_bests),
          owner, std::string(), proto::max_best_tables, 0);
}

/// `matches` is a query for the numbers of the matches, which takes `number`.
void refresh_scores(SQLite::Database& database, const char* matches, std::int64_t number) {
  execute(database,
          fmt::format(R"(
      UPDATE replays SET is_high_score = 0, is_best = 0
      WHERE match IN ({}) AND (is_high_score OR is_best))",
                      matches),
          number);
  std::set<std::string> tables;
  std::set<std::int64_t> owners;
  const auto note_what_they_touch = [&] {
    Query row(
        database,
        fmt::format("SELECT DISTINCT score_table, owner FROM scores WHERE match IN ({})", matches),
        number);
    while (row.executeStep()) {
      tables.insert(row["score_table"].getString());
      if (!row["owner"].isNull()) owners.insert(row["owner"].getInt64());
    }
  };
  note_what_they_touch();
  execute(database,
          fmt::format(R"(
      UPDATE scores SET (is_listed, owner) = (
        SELECT NOT is_void AND NOT is_hidden,
               iif(is_void OR is_guest OR is_erased OR merit = 0, NULL, main)
        FROM matches JOIN seats ON seats.match = matches.number AND seat = 0
        JOIN people ON people.number = player WHERE matches.number = scores.match)
      WHERE match IN ({}))",
                      matches),
          number);
  note_what_they_touch();
  for (const std::string& table : tables) mark_high_score_replays(database, table);
  for (const std::int64_t owner : owners) mark_best_replays(database, owner);
}

/// Returns the games that beat all of the player's earlier ones, oldest first.
std::vector<proto::Improvement> history_of_best(SQLite::Database& database, std::int64_t owner,
                                                const std::string& table) {
  std::vector<proto::Improvement> history;
  Query game(database, R"(
      SELECT match FROM scores WHERE owner = ? AND score_table = ? ORDER BY merit DESC, match)",
             owner, table);
  for (std::int64_t earliest = proto::max_integer;
       std::ssize(history) < proto::max_best_history && game.executeStep();) {
    if (game["match"].getInt64() > earliest) continue;
    earliest = game["match"].getInt64();
    Query row(database, "SELECT * FROM scores JOIN matches ON number = match WHERE match = ?",
              earliest);
    row.executeStep();
    history.push_back(
        {row["ended_at"].getInt64(), row["score"].getInt64(), row["ticks"].getInt64()});
  }
  std::ranges::reverse(history);
  return history;
}

}  // namespace

void refresh_score_of_match(SQLite::Database& database, std::int64_t match) {
  refresh_scores(database, "?1", match);
}

void refresh_scores_of_player(SQLite::Database& database, std::int64_t player) {
  refresh_scores(database, "SELECT match FROM seats WHERE player = ?1", player);
}

std::vector<proto::ScoreEntry> best_scores_of(SQLite::Database& database, std::int64_t player) {
  Query rows(database, select_best_scores(), player, std::string(), proto::max_best_tables, 0);
  return page_by_offset<proto::ScoreEntry>(rows, {.limit = proto::max_best_tables}, score_in)
      .entries;
}

std::optional<int> high_score_rank(SQLite::Database& database, std::int64_t match) {
  Query score(database, "SELECT score_table FROM scores WHERE match = ? AND merit != 0", match);
  if (!score.executeStep()) return std::nullopt;
  const auto top =
      top_of_table(database, score["score_table"].getString(), proto::high_score_places);
  const auto found = std::ranges::find(top, match);
  return found == top.end() ? std::nullopt : std::optional<int>(found - top.begin() + 1);
}

proto::Scores StoredTables::scores(const proto::ListScores& request) {
  SQLite::Database& database = storage_.database();
  const std::string today = day_at(database, storage_.now());
  const std::string table = request.table
                                ? requested_key(database, *request.table, today, request.days_back)
                                : std::string(end_of_challenges);
  Query rows(
      database,
      fmt::format("{} WHERE scores.match IN ({}) ORDER BY score_table, merit DESC, scores.match",
                  select_scores,
                  request.table ? select_places(table) : select_places_of_later_tables),
      table, request.limit + 1, request.from);
  return page_by_offset<proto::ScoreEntry>(rows, request, [&](Query& row) {
    proto::ScoreEntry entry = score_in(row);
    entry.kept_back = entry.day >= today;
    return entry;
  });
}

proto::ScoreTables StoredTables::score_tables(const proto::ListScoreTables& request) {
  SQLite::Database& database = storage_.database();
  // It steps from one table to the next in the index, and so reads one score of each. It starts at
  // yesterday's challenge, so that the list does not grow by a table a day.
  const std::string yesterday = day_before(database, day_at(database, storage_.now()), 1);
  Query rows(database, R"(
      WITH RECURSIVE names (name) AS (
        SELECT min(score_table) FROM scores WHERE is_listed AND score_table >= ?
        UNION ALL SELECT (SELECT min(score_table) FROM scores WHERE is_listed AND score_table > name)
                  FROM names WHERE name NOT NULL)
      SELECT matches.* FROM (SELECT name FROM names LIMIT ? OFFSET ?) JOIN matches
      ON number = (SELECT match FROM scores WHERE score_table = name AND scores.is_listed LIMIT 1)
      ORDER BY name)",
             yesterday, request.limit + 1, request.from);
  return page_by_offset<proto::ScoreTable>(rows, request, table_in);
}

proto::Bests StoredTables::bests(const proto::ListBests& request, const std::string& player) {
  SQLite::Database& database = storage_.database();
  const std::optional<Person> owner = person_with_id(database, player);
  if (!owner) return {};
  const std::string table =
      request.table ? requested_key(database, *request.table, day_at(database, storage_.now()))
                    : "";
  Query rows(database, select_best_scores(), owner->main, table, request.limit + 1, request.from);
  return page_by_offset<proto::BestEntry>(rows, request, [&](Query& row) {
    proto::BestEntry best{score_in(row),
                          history_of_best(database, owner->main, row["score_table"].getString())};
    if (request.table) best.splits = numbers_in(database, row["splits"].getString());
    return best;
  });
}

}  // namespace rowduel::server
