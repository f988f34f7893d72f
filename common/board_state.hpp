#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/field.hpp"
#include "common/garbage.hpp"
#include "common/movement.hpp"
#include "common/scoring.hpp"
#include "common/tick.hpp"

namespace rowduel {

constexpr std::size_t preview_count = 5;
/// No field shows more rows of a dig than this.
constexpr int max_dig_depth = max_height / 2;
constexpr Tick lock_delay = 30;
constexpr Tick easy_lock_delay = 90;
constexpr int lock_resets = 15;
/// The longest that a piece stays in play after its first touch.
constexpr Tick stall_limit = seconds(20);

struct Lock {
  Piece piece;
  Tick tick = 0;
  /// By a hard drop, rather than by running out of time or resets.
  bool dropped = false;

  bool operator==(const Lock&) const = default;
};

/// How far a board has come with the `dig` setting.
struct Dig {
  /// Rows of garbage that are still to be cleared.
  int left = 0;
  /// The holes of the next rows to rise. Like previews, they let a client predict.
  std::vector<Columns> next;

  bool operator==(const Dig&) const = default;
};

/// All that a board needs to go on exactly, and nothing that a player may not know. Deadlines are
/// absolute, so the state of an idle board does not change.
struct BoardState {
  /// When the state last changed.
  Tick tick = 0;
  Field field;
  std::optional<Piece> piece;
  std::vector<Kind> next;
  std::optional<Kind> hold;
  bool hold_used = false;
  std::vector<GarbageRow> incoming;
  std::optional<Dig> dig;

  /// In milliticks. Set while the piece is in the air.
  std::optional<std::int64_t> fall_at;
  /// Set while the piece is grounded.
  std::optional<Tick> lock_at;
  /// Set from the piece's first touch.
  std::optional<Tick> drop_at;
  int resets = lock_resets;
  int lowest_row = 0;
  Turn last_turn = Turn::none;

  /// How many locks in a row have cleared.
  int combo = 0;
  /// The last clear was a four or a spin.
  bool back_to_back = false;
  /// How many bonuses that run has earned. Only the league preset counts them.
  std::optional<int> chain;
  std::optional<Lock> last_lock;
  std::optional<Clear> last_clear;

  std::int64_t score = 0;
  int lines = 0;
  int level = 1;
  int pieces = 0;
  /// Rows earned by clears, whether they cancelled, were sent or had nobody to go to.
  int attack = 0;
  /// Rows that reached the opponent's queue.
  int sent = 0;
  // What became of the rows that left this board's own queue.
  int raised = 0;
  int cancelled = 0;

  /// When the board lost, or reached its goal or the end of its time.
  std::optional<Tick> ended_at;
  bool lost = false;

  bool operator==(const BoardState&) const = default;
};

}  // namespace rowduel
