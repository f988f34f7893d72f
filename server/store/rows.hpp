#pragma once

#include <fmt/format.h>

#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "server/records/reader.hpp"
#include "server/store/query.hpp"

// How the game's values are kept in the tables' columns.
namespace rowduel::server {

inline std::optional<Seat> seat_in(const SQLite::Column& column) {
  if (column.isNull()) return std::nullopt;
  return column.getInt() == 0 ? Seat::a : Seat::b;
}

inline std::string key_of(const proto::ScoreTable& table) {
  std::string key = fmt::format("{} {}x{} {}", proto::name_of(table.preset), table.width,
                                table.height, table.goal);
  if (table.time > 0) key += fmt::format(" time {}", *table.time);
  if (table.dig > 0) key += fmt::format(" dig {}", *table.dig);
  return key;
}

/// From a row of `matches`.
inline proto::ScoreTable table_in(Query& row) {
  return proto::ScoreTable::of(
      {.preset = proto::preset_named(row["preset"].getString()).value_or(Preset::classic),
       .goal = row["goal"].getInt(),
       .width = row["width"].getInt(),
       .height = row["height"].getInt(),
       .time = row["time"].getInt(),
       .dig = row["dig"].getInt()});
}

/// Joins a row of `scores` to all that `score_in` reads.
constexpr const char* select_scores = R"(
    SELECT scores.*, matches.*,
           (SELECT lines FROM seats WHERE seats.match = number AND seat = 0) AS lines
    FROM scores JOIN matches ON number = match)";

inline proto::ScoreEntry score_in(Query& row) {
  return {table_in(row),         row["name"].getString(),   row["score"].getInt64(),
          row["lines"].getInt(), row["level"].getInt(),     row["ticks"].getInt64(),
          row["id"].getString(), row["ended_at"].getInt64()};
}

/// For the `needs` columns: a bit for each feature that makes a new kind of game.
inline int bits_of(const proto::Features& features) {
  return (proto::has_feature(features, proto::feature::modes) ? 1 : 0) |
         (proto::has_feature(features, proto::feature::league) ? 2 : 0);
}

/// The reader's, as bits. Whoever names a table can read it.
inline int features_for_table(const Reader& reader, const std::optional<proto::ScoreTable>& table) {
  return bits_of(reader.features) |
         bits_of(proto::features_for(table.value_or(proto::ScoreTable{}).rules()));
}

/// The `name_key` of a name's row. A name that was stored with blank characters keeps its own row.
inline std::string player_key_of(SQLite::Database& database, const std::string& name) {
  std::string key = proto::name_key(name);
  const std::string old_key = proto::old_name_key(name);
  if (old_key != key &&
      Query(database, "SELECT 1 FROM players WHERE name_key = ?", old_key).executeStep())
    key = old_key;
  return key;
}

}  // namespace rowduel::server
