#pragma once

#include <set>
#include <variant>

#include "server/store/players/people.hpp"

namespace rowduel::server {

/// Makes one change to players or results, inside a transaction. It notes what it overwrites, so
/// that the organiser can undo it, and it updates all that follows from the change.
class Edit {
 public:
  /// These numbers are stored in the database, so they must never change.
  enum class Field : std::uint8_t {
    // These are fields of a player.
    name = 0,
    is_banned = 1,
    is_muted = 2,
    is_held = 3,
    merged_into = 4,
    claims = 5,
    pin_hash = 6,
    is_erased = 7,
    // This is a field of a device.
    is_signed_out = 8,
    // This is a field of a match.
    is_void = 9,
    // These are fields of a player too.
    team = 10,
    is_on_roster = 11,
    approval = 12
  };
  using Value = std::variant<std::monostate, std::int64_t, std::string>;

  /// The edit can be undone only if `action` gives its number in the organiser's log.
  explicit Edit(SQLite::Database& database, std::optional<std::int64_t> action = {})
      : database_(database), action_(action) {}

  /// Use this for a player's own change. If the organiser has merged them into another player,
  /// undoing that takes this back too, so that an impostor leaves nothing behind.
  static Edit by_player(SQLite::Database& database, const Person& person);

  /// An earlier action that set the same field can then no longer undo that.
  void set(Field field, std::int64_t row, const Value& value);
  void set_approval(const Person& person, Approval approval) {
    set(Field::approval, person.main, static_cast<std::int64_t>(approval));
  }
  /// The name must be free, or one that nobody holds.
  void rename(const Person& person, const std::string& name);
  /// `kept` keeps its id and name, and gains the other's devices and results. If `kept` is itself a
  /// merged row and that is undone, the other leaves with it.
  void merge(const Person& kept, const Person& joining);
  void clear_pin(const Person& person);
  void sign_out_everywhere(const Person& person);
  /// This cannot be undone.
  void withdraw_codes_of(std::int64_t player);
  void undo(std::int64_t action);
  /// No action can then be undone as far as it concerned this row of `players`.
  void forbid_undo(std::int64_t player);
  /// Running servers will hear of this player again, as after one of their devices was deleted.
  void touch(std::int64_t player) { players_.insert(player); }

  /// Running servers will hear of this match again, since its result may count differently now.
  void touch_match(std::int64_t match) { matches_.insert(match); }

  bool is_empty() const { return players_.empty() && matches_.empty(); }
  /// Call this once, after the last change.
  void finish();

 private:
  /// Returns the chain of rows from this one to the one that it was last merged into.
  std::vector<std::int64_t> line_of_merges(std::int64_t player);
  void update_name_keys();

  SQLite::Database& database_;
  std::optional<std::int64_t> action_;
  std::set<std::int64_t> players_;
  /// These hold the changed players whose name may have moved, and whose results may count anew.
  std::set<std::int64_t> renamed_;
  std::set<std::int64_t> recounted_;
  std::set<std::int64_t> matches_;
};

}  // namespace rowduel::server
