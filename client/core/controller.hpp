#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "client/core/time.hpp"
#include "common/board_state.hpp"

namespace rowduel::client {

/// A key or button can be bound to these. Those from `pause` on do not move the piece.
enum class Control : std::uint8_t {
  left,
  right,
  soft_drop,
  hard_drop,
  cw,
  ccw,
  flip,
  hold,
  pause,
  restart,
  undo,
  redo,
  hint
};
constexpr std::size_t control_count = 13;
/// A duel uses the controls up to `pause`. The others are for playing alone.
constexpr std::size_t duel_control_count = 9;

constexpr bool moves_piece(Control control) {
  return control < Control::pause;
}

/// Returns the control that makes this action, by a tap or by being held.
constexpr Control control_for(Action action) {
  using enum Control;
  constexpr std::array by_action{left, right, soft_drop, left,      right, soft_drop,
                                 cw,   ccw,   flip,      hard_drop, hold};
  return by_action.at(static_cast<std::size_t>(action));
}

/// The times are in milliseconds. A repeat or soft drop of 0 is instant.
struct Handling {
  int delay = 167;
  int repeat = 33;
  int soft_drop = 33;
  /// A held direction waits this long after a new piece or a turn.
  int cut = 0;
  /// Unless this is 0, a soft drop is this multiple of gravity, and `soft_drop` is ignored.
  int soft_drop_factor = 0;

  bool operator==(const Handling&) const = default;
};

struct TimedAction {
  Action action;
  Time at;
  /// The action comes from a held key, not from a press.
  bool is_repeat = false;

  bool operator==(const TimedAction&) const = default;
};

/// Turns presses and releases into actions. Repeats fall at exact times and come out in their
/// order, so the frame rate makes no difference.
class Controller {
 public:
  explicit Controller(Handling handling) : handling_(handling) {}

  void set_handling(Handling handling) { handling_ = handling; }
  /// The level is needed because a soft drop can be a multiple of its gravity.
  void set_level(int level) { level_ = level; }
  void press(Control control, Time at);
  void release(Control control, Time at);
  void release_all(Time at);
  /// Outside play nothing comes out, and only a held direction carries into play.
  void set_playing(bool is_playing, Time at);

  /// Returns the actions up to `now`.
  std::vector<TimedAction> take(Time now);
  /// Returns whether the repeat cut holds this action back, because the board has locked a piece by
  /// itself. The controller cannot know of that when it makes the action.
  bool is_cut(const TimedAction& timed, const BoardState& board, Tick tick) const;

 private:
  int& keys_down(Control control) { return keys_down_[static_cast<std::size_t>(control)]; }
  Time& charged_at(Control direction) { return charged_at_[direction == Control::left ? 0 : 1]; }
  /// Returns the time for one row, or zero if a soft drop is instant.
  Time soft_drop_time() const;
  void drop_softly(Time at, bool is_repeat);
  void emit_and_cut(Action action, Time at);
  void repeat_until(Time now);
  void repeat_shift(Control direction, Time at);
  void emit(Action action, Time at, bool is_repeat);

  Handling handling_;
  int level_ = 1;
  bool is_playing_ = false;
  std::array<int, control_count> keys_down_{};
  std::array<Time, 2> charged_at_{};
  std::optional<Control> direction_;
  Time next_shift_{};
  Time cut_until_{};
  std::optional<Time> next_soft_drop_;
  std::vector<TimedAction> actions_;
};

}  // namespace rowduel::client
