#pragma once

#include <fmt/format.h>

#include "proto/codec.hpp"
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
  return {.preset = proto::preset_named(row["preset"].getString()).value_or(Preset::classic),
          .width = row["width"],
          .height = row["height"],
          .goal = row["goal"],
          .time = row["time"],
          .dig = row["dig"],
          .holes = row["holes"],
          .start_level = row["start_level"]};
}

}  // namespace rowduel::server
