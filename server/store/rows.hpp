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
  if (table.time > 0) key += fmt::format(" time {}", table.time);
  if (table.dig > 0) key += fmt::format(" dig {}", table.dig);
  if (table.holes != 1) key += fmt::format(" holes {}", table.holes);
  if (table.start_level != 1) key += fmt::format(" level {}", table.start_level);
  return key;
}

/// From a row of `matches`.
inline proto::ScoreTable table_in(Query& row) {
  return proto::ScoreTable::of(
      {.preset = proto::preset_named(row["preset"].getString()).value_or(Preset::classic),
       .players = 1,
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
