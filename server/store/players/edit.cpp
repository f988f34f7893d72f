#include "server/store/players/edit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "proto/text.hpp"
#include "server/store/query.hpp"
#include "server/store/tables/finishes.hpp"
#include "server/store/tables/opponents.hpp"
#include "server/store/tables/ratings.hpp"
#include "server/store/tables/scores.hpp"

namespace rowduel::server {
namespace {

using Field = Edit::Field;

struct Place {
  const char* table;
  const char* column;
};

/// These are in the order of `Field`.
constexpr std::array<Place, 13> places_of_fields{{{"players", "name"},
                                                  {"players", "is_banned"},
                                                  {"players", "is_muted"},
                                                  {"players", "is_held"},
                                                  {"players", "merged_into"},
                                                  {"players", "claims"},
                                                  {"players", "pin_hash"},
                                                  {"players", "is_erased"},
                                                  {"devices", "is_signed_out"},
                                                  {"matches", "is_void"},
                                                  {"players", "team"},
                                                  {"players", "is_on_roster"},
                                                  {"players", "approval"}}};

Edit::Value value_in(const SQLite::Column& column) {
  if (column.isNull()) return {};
  return column.isText() ? Edit::Value(column.getString()) : Edit::Value(column.getInt64());
}

}  // namespace

Edit Edit::by_player(SQLite::Database& database, const Person& person) {
  const auto merges = column_of(
      database, "SELECT action FROM undo_steps WHERE field = ? AND target = ? AND value IS NULL",
      static_cast<int>(Field::merged_into), person.number);
  return merges.empty() ? Edit(database) : Edit(database, merges.front());
}

void Edit::set(Field field, std::int64_t row, const Value& value) {
  const int code = static_cast<int>(field);
  const auto [table, column] = places_of_fields.at(code);
  if (!exists(database_,
              fmt::format("SELECT 1 FROM {} WHERE number = ? AND {} IS NOT ?", table, column), row,
              value))
    return;

  execute(database_, "DELETE FROM undo_steps WHERE field = ? AND target = ? AND action IS NOT ?",
          code, row, action_);
  if (action_) {
    execute(database_,
            fmt::format(
                "INSERT OR IGNORE INTO undo_steps SELECT ?, number, {}, ? FROM {} WHERE number = ?",
                column, table),
            code, action_, row);
  }
  execute(database_, fmt::format("UPDATE {} SET {} = ? WHERE number = ?", table, column), value,
          row);

  if (field == Field::is_void) {
    matches_.insert(row);
  } else if (field == Field::is_signed_out) {
    touch(column_of(database_, "SELECT player FROM devices WHERE number = ?", row).front());
  } else {
    touch(row);
  }
  const bool ends_or_restores = field == Field::merged_into || field == Field::is_erased;
  if (ends_or_restores || field == Field::name) renamed_.insert(row);
  if (ends_or_restores || field == Field::is_banned) recounted_.insert(row);
}

void Edit::rename(const Person& person, const std::string& name) {
  // A name has one row, so what guests played under it comes along with it.
  if (const auto unheld = person_named(database_, name); unheld && unheld->main != person.main) {
    sign_out_everywhere(*unheld);
    merge(person_at(database_, person.main), *unheld);
  }
  set(Field::name, person.main, name);
}

void Edit::merge(const Person& kept, const Person& joining) {
  set(Field::merged_into, joining.main, kept.number);
  set(Field::claims, joining.main, {});
  if (exists(database_, "SELECT 1 FROM players WHERE number = ? AND claims = ?", kept.main,
             joining.main))
    set(Field::claims, kept.main, {});
  if (joining.is_muted) set(Field::is_muted, kept.main, 1);
  if (joining.is_held) set(Field::is_held, kept.main, 1);
  if (joining.is_held && joining.approval == Approval::let_in) set_approval(kept, Approval::let_in);
  if (joining.team && !kept.team) set(Field::team, kept.main, *joining.team);
}

void Edit::clear_pin(const Person& person) {
  for (const auto row :
       column_of(database_, "SELECT number FROM players WHERE main = ?", person.main))
    set(Field::pin_hash, row, {});
}

void Edit::sign_out_everywhere(const Person& person) {
  for (const std::int64_t device : column_of(database_, R"(
      SELECT devices.number FROM devices JOIN players ON players.number = player WHERE main = ?)",
                                             person.main))
    set(Field::is_signed_out, device, 1);
  withdraw_codes_of(person.main);
}

void Edit::withdraw_codes_of(std::int64_t player) {
  execute(database_,
          "DELETE FROM codes WHERE player IN (SELECT number FROM players WHERE main = ?)", player);
}

void Edit::undo(std::int64_t action) {
  std::vector<std::tuple<Field, std::int64_t, Value>> steps;
  for (Query row(database_, "SELECT * FROM undo_steps WHERE action = ?", action);
       row.executeStep();)
    steps.emplace_back(static_cast<Field>(row["field"].getInt()), row["target"].getInt64(),
                       value_in(row["value"]));

  for (const auto& [field, row, value] : steps) {
    // The two may have been merged the other way round since.
    const auto* into = field == Field::merged_into ? std::get_if<std::int64_t>(&value) : nullptr;
    if (into == nullptr || std::ranges::count(line_of_merges(*into), row) == 0)
      set(field, row, value);
    if (field == Field::is_on_roster) withdraw_codes_of(row);
  }
  execute(database_, "DELETE FROM undo_steps WHERE action = ?", action);
}

void Edit::forbid_undo(std::int64_t player) {
  for (int code = 0; const Place& place : places_of_fields) {
    const auto field = static_cast<Field>(code++);
    if (std::string_view(place.table) != "players") continue;
    const bool names_a_player = field == Field::merged_into || field == Field::claims;
    execute(database_,
            "DELETE FROM undo_steps WHERE field = ?1 AND (target = ?2 OR (?3 AND value = ?2))",
            static_cast<int>(field), player, names_a_player);
  }
}

std::vector<std::int64_t> Edit::line_of_merges(std::int64_t player) {
  return column_of(database_, R"(
      WITH RECURSIVE line (step) AS (
        SELECT ? UNION SELECT merged_into FROM players JOIN line ON number = step
                       WHERE merged_into NOT NULL)
      SELECT step FROM line)",
                   player);
}

void Edit::update_name_keys() {
  // All release their names first, since one may be taking another's.
  for (const std::int64_t player : renamed_)
    execute(database_, "UPDATE players SET name_key = NULL WHERE number = ?", player);
  for (const std::int64_t player : renamed_) {
    const Person person = person_at(database_, player);
    if (person.main != player || person.is_erased) continue;
    // After an undo, someone else may have the name by now.
    const std::string name =
        person_named(database_, person.name) ? numbered_name(database_, person.name) : person.name;
    execute(database_, "UPDATE players SET name = ?, name_key = ? WHERE number = ?", name,
            proto::name_key(name), player);
  }
}

void Edit::finish() {
  if (is_empty()) return;
  database_.exec("UPDATE server SET revision = revision + 1");

  // What is true of a player is true of every row that has been merged into theirs.
  const auto with_merged_rows = [this](const std::set<std::int64_t>& players) {
    std::set<std::int64_t> rows;
    for (const std::int64_t player : players) {
      const auto family = column_of(database_, R"(
          SELECT number FROM players WHERE main = (SELECT main FROM players WHERE number = ?))",
                                    player);
      rows.insert(family.begin(), family.end());
    }
    return rows;
  };
  const std::set<std::int64_t> recounted = with_merged_rows(recounted_);
  // These players, as they stood or now stand after merges, have gained or lost rated matches.
  std::set<std::int64_t> rated_anew;
  for (const std::int64_t row : with_merged_rows(players_)) {
    const std::int64_t old_main = person_at(database_, row).main;
    const std::int64_t main = line_of_merges(row).back();
    if (main != old_main) {
      execute(database_, "UPDATE players SET main = ? WHERE number = ?", main, row);
      if (has_rated_matches(database_, row)) rated_anew.insert({old_main, main});
    }
    execute(database_,
            "UPDATE players SET revision = (SELECT revision FROM server) WHERE number = ?", row);
  }
  update_name_keys();

  for (const std::int64_t row : recounted) refresh_scores_of_player(database_, row);
  for (const std::int64_t match : matches_) {
    execute(database_,
            "UPDATE matches SET revision = (SELECT revision FROM server) WHERE number = ?", match);
    refresh_score_of_match(database_, match);
    for (const std::int64_t player : column_of(database_, R"(
        SELECT main FROM matches JOIN seats ON match = matches.number
        JOIN players ON players.number = player WHERE match = ? AND is_rated)",
                                               match))
      rated_anew.insert(player);
  }
  if (!rated_anew.empty()) work_out_ratings(database_);
  for (const std::int64_t player : rated_anew) recount_opponents_of(database_, player);
  refresh_finishes_after(database_, recounted, matches_);
}

}  // namespace rowduel::server
