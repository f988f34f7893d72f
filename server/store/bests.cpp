#include "server/store/bests.hpp"

#include <fmt/ranges.h>

#include "common/splits.hpp"
#include "server/store/rows.hpp"
#include "server/store/store.hpp"

namespace rowduel::server {
namespace {

void add_history(SQLite::Database& database, const std::string& key_hash, proto::BestEntry& best) {
  Query rows(database, R"(
    SELECT ended_at, score, ticks FROM bests JOIN scores USING (match) JOIN matches ON number = match
    WHERE key_hash = ? AND bests.score_table = ? ORDER BY match DESC LIMIT ?)",
             key_hash, key_of(best), proto::max_best_history);
  while (rows.executeStep())
    best.history.push_back(
        {rows["ended_at"].getInt64(), rows["score"].getInt64(), rows["ticks"].getInt64()});
  std::ranges::reverse(best.history);
}

void add_splits(SQLite::Database& database, std::int64_t number, proto::BestEntry& best) {
  Query rows(database, "SELECT value FROM bests, json_each(splits) WHERE match = ? ORDER BY key",
             number);
  while (rows.executeStep()) best.splits.push_back(rows["value"].getInt64());
}

}  // namespace

void note_if_best(SQLite::Database& database, const MatchRecord& record, std::int64_t number) {
  const std::string& key_hash = record.players.a.key_hash;
  const std::string table = key_of(proto::ScoreTable::of(record.replay.rules));
  const bool is_best = !key_hash.empty() && Query(database, R"(
    SELECT 1 FROM scores AS own WHERE match = ?1 AND merit != 0 AND NOT EXISTS (
      SELECT 1 FROM bests JOIN scores USING (match)
      WHERE key_hash = ?2 AND bests.score_table = ?3 AND merit >= own.merit))",
                                                  number, key_hash, table)
                                                .executeStep();
  if (!is_best) return;
  execute(database, "INSERT INTO bests VALUES (?, ?, ?, ?)", number, key_hash, table,
          fmt::format("[{}]", fmt::join(splits_of(record.replay), ",")));
  mark_best_replays(database, key_hash);
}

void mark_best_replays(SQLite::Database& database, const std::string& key_hash) {
  execute(database, R"(
    WITH kept AS (SELECT max(match) AS latest FROM bests WHERE key_hash = ?1
                  GROUP BY score_table ORDER BY latest DESC LIMIT ?2)
    UPDATE replays SET is_best = match IN kept
    WHERE match IN (SELECT match FROM bests WHERE key_hash = ?1) AND is_best != (match IN kept))",
          key_hash, proto::max_best_tables);
}

proto::Bests Store::bests(const proto::ListBests& request, const Reader& reader) {
  SQLite::Database& database = this->database();
  Query rows(database,
             fmt::format(R"({}
    WHERE match IN (SELECT max(match) FROM bests WHERE key_hash = ?1 AND ?2 IN ('', score_table)
                    GROUP BY score_table)
    ORDER BY match DESC LIMIT ?3 OFFSET ?4)",
                         select_scores),
             reader.key_hash, request.table ? key_of(*request.table) : "", request.limit + 1,
             request.from);
  return page_by_offset<proto::BestEntry>(rows, request, [&](Query& row) {
    proto::BestEntry best{score_in(row)};
    add_history(database, reader.key_hash, best);
    if (request.table) add_splits(database, row["number"].getInt64(), best);
    return best;
  });
}

}  // namespace rowduel::server
