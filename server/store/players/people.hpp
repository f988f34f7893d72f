#pragma once

#include <optional>
#include <string>

#include "server/records/changes.hpp"
#include "server/store/database.hpp"

namespace rowduel::server {

class Query;

/// Once this many names are stored, newcomers play as guests.
constexpr int max_players = 1'000'000;

/// Says whether the organiser has let a new name in. These numbers are stored in the database.
enum class Approval : std::uint8_t { let_in = 0, waiting = 1, declined = 2 };

/// Holds a row of `players`. All but its own number and id describe the player after merges.
struct Person {
  std::int64_t number = 0;
  std::string id;
  std::int64_t main = 0;
  std::string main_id;
  std::string name;
  bool is_held = false;
  bool is_banned = false;
  bool is_muted = false;
  bool is_erased = false;
  /// Everyone is let in while new names need no approval.
  Approval approval = Approval::let_in;
  std::optional<std::string> team;

  bool is_hidden() const { return is_banned || is_erased; }
};

/// `row` must come from the view `people`.
Person person_in(Query& row);
Person person_at(SQLite::Database& database, std::int64_t number);
std::optional<Person> person_with_id(SQLite::Database& database, const std::string& id);
std::optional<Person> person_named(SQLite::Database& database, const std::string& name);
/// Returns the name's row. If there is none, it adds one that nobody holds.
Person row_for_name(SQLite::Database& database, const std::string& name);
/// Returns the player of that name, if this device is signed in as them.
std::optional<Person> player_on_device(SQLite::Database& database, const std::string& credential,
                                       const std::string& name);

/// Returns the player whose name this one has asked the organiser for.
std::optional<Person> claimed_by(SQLite::Database& database, const Person& person);

/// Returns "Ada 2", or the first such name that is not in use.
std::string numbered_name(SQLite::Database& database, const std::string& name);
bool needs_approval(SQLite::Database& database);
bool has_pin(SQLite::Database& database, const Person& person);
PlayerState state_of(SQLite::Database& database, const Person& person);

/// `row` must come from the view `people`.
std::string public_name_in(Query& row);

}  // namespace rowduel::server
