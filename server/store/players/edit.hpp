#pragma once

#include <set>
#include <variant>

#include "server/store/players/people.hpp"

namespace rowduel::server {

/// One change to players or results, inside a transaction. It notes what it overwrites, so that the
/// organiser can undo it, and it brings all that follows from the change up to date.
class Edit {
 public:
  /// These numbers are stored.
  enum class Field : std::uint8_t {
    // Of a player.
    name = 0,
    is_banned = 1,
    is_muted = 2,
    is_held = 3,
    merged_into = 4,
    claims = 5,
    pin_hash = 6,
    is_erased = 7,
    // Of a device.
    is_signed_out = 8,
    // Of a match.
    is_void = 9
  };
  using Value = std::variant<std::monostate, std::int64_t, std::string>;

  /// Without a number in the organiser's log, it cannot be undone.
  explicit Edit(SQLite::Database& database, std::optional<std::int64_t> action = {})
      : database_(database), action_(action) {}

  /// For a player's own change. If the organiser has merged them into another player, undoing that
  /// takes this back too, so that an impostor leaves nothing behind.
  static Edit by_player(SQLite::Database& database, const Person& person);

  /// An earlier action that set the same field can then no longer undo that.
  void set(Field field, std::int64_t row, const Value& value);
  /// The name must be free, or one that nobody holds.
  void rename(const Person& person, const std::string& name);
  /// `kept` keeps its id and name, and gains the other's devices and results. If `kept` is itself a
  /// merged row and that is undone, the other leaves with it.
  void merge(const Person& kept, const Person& joining);
  void clear_pin(const Person& person);
  void sign_out_everywhere(const Person& person);
  void undo(std::int64_t action);
  /// No action can then be undone as far as it concerned this row of `players`.
  void forbid_undo(std::int64_t player);
  /// Running servers will hear of this player again, as after one of their devices was deleted.
  void touch(std::int64_t player) { players_.insert(player); }

  /// The same for a match, whose result may count differently now.
  void touch_match(std::int64_t match) { matches_.insert(match); }

  bool is_empty() const { return players_.empty() && matches_.empty(); }
  /// Call once, after the last change.
  void finish();

 private:
  /// The rows from this one to the one that it has been merged into in the end.
  std::vector<std::int64_t> line_of_merges(std::int64_t player);
  void update_name_keys();

  SQLite::Database& database_;
  std::optional<std::int64_t> action_;
  std::set<std::int64_t> players_;
  /// Those of them whose name may have changed hands, and whose results may count differently.
  std::set<std::int64_t> named_anew_;
  std::set<std::int64_t> counted_anew_;
  std::set<std::int64_t> matches_;
};

/// For a change that `Edit` has no part in: a tournament has corrected this match, or voided it.
/// Call it inside that transaction.
void refresh_tables_after(SQLite::Database& database, const std::string& match_id);

}  // namespace rowduel::server
