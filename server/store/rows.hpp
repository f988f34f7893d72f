#pragma once

#include <fmt/format.h>

#include "proto/codec.hpp"
#include "server/store/query.hpp"

// These convert between the game's values and the tables' columns.
namespace rowduel::server {

inline std::optional<Seat> seat_in(const SQLite::Column& column) {
  if (column.isNull()) return std::nullopt;
  return column.getInt() == 0 ? Seat::a : Seat::b;
}

/// A challenge's key is its date, and so sorts before all the others, which begin with a letter.
inline std::string key_of(const proto::ScoreTable& table) {
  if (!table.day.empty()) return table.day;
  std::string key = fmt::format("{} {}x{} {}", proto::name_of(table.preset), table.width,
                                table.height, table.goal);
  for (const TargetSetting& each : target_settings) {
    if (table.*each.in_target > 0 && each.in_target != &Target::goal)
      key += fmt::format(" {} {}", each.setting.name, table.*each.in_target);
  }
  if (table.holes != 1) key += fmt::format(" holes {}", table.holes);
  if (table.start_level != 1) key += fmt::format(" level {}", table.start_level);
  return key;
}

/// `row` must come from `matches`.
inline proto::ScoreTable table_in(Query& row) {
  Target target;
  for (const TargetSetting& each : target_settings) target.*each.in_target = row[each.setting.name];
  return {target,
          proto::preset_named(row["preset"].getString()).value_or(Preset::classic),
          row["width"],
          row["height"],
          row["holes"],
          row["start_level"],
          row["day"].getString()};
}

}  // namespace rowduel::server
