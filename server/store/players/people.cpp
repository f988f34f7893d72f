#include "server/store/players/people.hpp"

#include <fmt/format.h>

#include "proto/players.hpp"
#include "proto/text.hpp"
#include "server/store/query.hpp"

namespace rowduel::server {
namespace {

std::optional<Person> person_where(SQLite::Database& database, const std::string& condition,
                                   const auto&... values) {
  Query row(database, "SELECT * FROM people WHERE " + condition, values...);
  return row.executeStep() ? std::optional(person_in(row)) : std::nullopt;
}

}  // namespace

Person person_in(Query& row) {
  return {row["number"].getInt64(), row["id"].getString(),
          row["main"].getInt64(),   row["main_id"].getString(),
          row["name"].getString(),  row.is("is_held"),
          row.is("is_banned"),      row.is("is_muted"),
          row.is("is_erased"),      static_cast<Approval>(row["approval"].getInt()),
          row.text_or_null("team")};
}

Person person_at(SQLite::Database& database, std::int64_t number) {
  return person_where(database, "number = ?", number).value();
}

std::optional<Person> person_with_id(SQLite::Database& database, const std::string& id) {
  return person_where(database, "id = ?", id);
}

std::optional<Person> person_named(SQLite::Database& database, const std::string& name) {
  return person_where(database, "name_key = ? AND number = main", proto::name_key(name));
}

Person row_for_name(SQLite::Database& database, const std::string& name) {
  if (std::optional<Person> known = person_named(database, name)) return std::move(*known);
  execute(database, R"(
      INSERT INTO players (number, main, name, name_key, is_held)
      SELECT next, next, ?, ?, 0 FROM (SELECT ifnull(max(number), 0) + 1 AS next FROM players))",
          name, proto::name_key(name));
  return person_at(database, database.getLastInsertRowid());
}

std::optional<Person> player_on_device(SQLite::Database& database, const std::string& credential,
                                       const std::string& name) {
  return person_where(database, R"(number IN (
      SELECT player FROM devices JOIN people ON people.number = player
      WHERE ? IN (devices.name_key, people.name_key) AND credential = ? AND credential != ''
        AND NOT is_signed_out))",
                      proto::name_key(name), credential);
}

std::optional<Person> claimed_by(SQLite::Database& database, const Person& person) {
  return person_where(
      database,
      "number = (SELECT claims FROM players WHERE number = ?1) AND main != ?1 AND NOT is_hidden",
      person.main);
}

std::string numbered_name(SQLite::Database& database, const std::string& name) {
  // Past this number the search jumps ahead, so that many claims on one name do not slow it down.
  constexpr int counted_up_to = 20;
  for (std::int64_t number = 2;; ++number) {
    if (number == counted_up_to)
      number += database.execAndGet("SELECT max(number) FROM players").getInt64();
    const std::string suffix = fmt::format(" {}", number);
    const std::u32string stem =
        proto::to_code_points(name).substr(0, proto::max_name_characters - suffix.size());
    std::string numbered = proto::trimmed(proto::to_utf8(stem)) + suffix;
    if (!person_named(database, numbered)) return numbered;
  }
}

bool needs_approval(SQLite::Database& database) {
  return exists(database, "SELECT 1 FROM server WHERE needs_approval");
}

bool has_pin(SQLite::Database& database, const Person& person) {
  return exists(database, "SELECT 1 FROM players WHERE main = ? AND pin_hash NOT NULL",
                person.main);
}

PlayerState state_of(SQLite::Database& database, const Person& person) {
  const std::optional<Person> wanted = claimed_by(database, person);
  return {person.id,
          person.main_id,
          person.name,
          person.is_banned,
          person.is_muted,
          person.is_erased,
          column_of(database, "SELECT number FROM devices WHERE player = ? AND NOT is_signed_out",
                    person.number),
          person.is_held,
          wanted ? std::optional(wanted->name) : std::nullopt,
          person.approval == Approval::let_in};
}

std::string public_name_in(Query& row) {
  return row.is("is_hidden") ? proto::hidden_name : row["name"].getString();
}

}  // namespace rowduel::server
