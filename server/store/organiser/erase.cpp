#include "server/store/organiser/stored_orders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "proto/codec.hpp"
#include "proto/replay_file.hpp"
#include "proto/text.hpp"
#include "server/store/players/edit.hpp"
#include "server/store/query.hpp"
#include "server/store/results/replays.hpp"

namespace rowduel::server {
namespace {

/// This selects the rows of player ?1.
const std::string own_rows = "(SELECT number FROM players WHERE main = ?1)";

/// Returns whether one of the names is in the text as a whole word: "Al" is not in "Final".
bool mentions(const std::string& text, const std::vector<std::string>& name_keys) {
  const std::string padded = ' ' + proto::name_key(text) + ' ';
  const auto is_in_word = [&](std::size_t at) {
    return std::isalnum(static_cast<unsigned char>(padded[at])) != 0;
  };
  return std::ranges::any_of(name_keys, [&](const std::string& key) {
    for (auto at = padded.find(key, 1); !key.empty() && at != std::string::npos;
         at = padded.find(key, at + 1)) {
      if (!is_in_word(at - 1) && !is_in_word(at + key.size())) return true;
    }
    return false;
  });
}

void blank_mentions(SQLite::Database& database, const char* table, const char* column,
                    const std::vector<std::string>& name_keys) {
  std::vector<std::string> texts =
      column_of<std::string>(database, fmt::format("SELECT DISTINCT {} FROM {}", column, table));
  std::erase_if(texts, [&](const std::string& text) { return !mentions(text, name_keys); });
  std::ranges::transform(texts, texts.begin(), proto::json_string);
  execute(database,
          fmt::format("UPDATE {0} SET {1} = ? WHERE {1} IN (SELECT value FROM json_each(?))", table,
                      column),
          std::string(proto::hidden_name), fmt::format("[{}]", fmt::join(texts, ",")));
}

/// Returns the names of the rooms that it has forgotten.
std::vector<std::string> forget_rooms(SQLite::Database& database, const Person& person,
                                      const std::vector<std::string>& name_keys) {
  execute(database, "DELETE FROM places WHERE player IN (SELECT id FROM players WHERE main = ?)",
          person.main);
  for (const std::string& key : name_keys)
    execute(database, "DELETE FROM places WHERE name_key(guest_name) = ?", key);
  std::vector<std::string> names =
      column_of<std::string>(database, "SELECT name FROM rooms WHERE NOT is_quick_match");
  std::erase_if(names, [&](const std::string& name) { return !mentions(name, name_keys); });
  for (const std::string& name : names) execute(database, "DELETE FROM rooms WHERE name = ?", name);
  return names;
}

void rewrite_replays(SQLite::Database& database, const Person& person) {
  for (const std::int64_t match :
       column_of(database,
                 "SELECT DISTINCT match FROM seats JOIN replays USING (match) WHERE player IN " +
                     own_rows,
                 person.main)) {
    const std::string before =
        column_of<std::string>(database, "SELECT file FROM replays WHERE match = ?", match).front();
    const std::string after =
        proto::replay_with_players(before, public_names_in_match(database, match));
    execute(database, "UPDATE replays SET file = CAST(? AS BLOB) WHERE match = ?", after, match);
    execute(database, "UPDATE replay_space SET used = used + ?",
            std::ssize(after) - std::ssize(before));
  }
}

}  // namespace

std::vector<std::string> erase_player(SQLite::Database& database, const Person& person) {
  // Another player may have one of the earlier names by now, and keeps it.
  const auto name_keys = column_of<std::string>(database,
                                                fmt::format(R"(
      SELECT name_key(name) FROM players WHERE main = ?1
      UNION SELECT name_key FROM devices WHERE player IN {0}
      UNION SELECT name_key(value) FROM undo_steps WHERE field = ?2 AND target IN {0}
      EXCEPT SELECT name_key FROM players WHERE main != ?1 AND is_held)",
                                                            own_rows),
                                                person.main, static_cast<int>(Edit::Field::name));
  blank_mentions(database, "matches", "room", name_keys);
  blank_mentions(database, "actions", "subject", name_keys);
  std::vector<std::string> rooms = forget_rooms(database, person, name_keys);
  execute(database, "UPDATE actions SET subject = ?2 WHERE player IN " + own_rows, person.main,
          std::string(proto::hidden_name));

  for (const char* change :
       {"DELETE FROM devices WHERE player IN {0}", "DELETE FROM codes WHERE player IN {0}",
        "DELETE FROM season_teams WHERE player IN {0}",
        "UPDATE players SET team = NULL, is_on_roster = 0 WHERE main = ?1",
        "UPDATE players SET claims = NULL WHERE claims IN {0} OR main = ?1",
        R"(UPDATE scores SET shown_as = NULL
           WHERE match IN (SELECT match FROM seats WHERE player IN {0}))"})
    execute(database, fmt::format(fmt::runtime(change), own_rows), person.main);
  Edit edit(database);
  edit.clear_pin(person);
  for (const std::int64_t row : column_of(database, "SELECT * FROM " + own_rows, person.main)) {
    edit.set(Edit::Field::name, row, proto::hidden_name);
    edit.set(Edit::Field::is_erased, row, 1);
    edit.forbid_undo(row);
  }
  edit.finish();
  rewrite_replays(database, person);
  return rooms;
}

}  // namespace rowduel::server
