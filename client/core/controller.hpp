#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "client/core/time.hpp"
#include "common/movement.hpp"

namespace rowduel::client {

/// What a key or button can be bound to.
enum class Control : std::uint8_t { left, right, soft_drop, hard_drop, cw, ccw, flip, hold, pause };
constexpr std::size_t control_count = 9;

/// In milliseconds. A repeat or soft drop of 0 is instant.
struct Handling {
  int delay = 167;
  int repeat = 33;
  int soft_drop = 33;

  bool operator==(const Handling&) const = default;
};

struct TimedAction {
  Action action;
  Time at;
  /// It comes from a key being held, not from a press.
  bool is_repeat = false;

  bool operator==(const TimedAction&) const = default;
};

/// Turns presses and releases into actions. Repeats fall at exact times and come out in their
/// order, so the frame rate makes no difference.
class Controller {
 public:
  explicit Controller(Handling handling) : handling_(handling) {}

  void set_handling(Handling handling) { handling_ = handling; }
  void press(Control control, Time at);
  void release(Control control, Time at);
  void release_all(Time at);
  /// Outside play nothing comes out, and only a held direction carries into play.
  void set_playing(bool is_playing, Time at);

  /// The actions up to `now`.
  std::vector<TimedAction> take(Time now);

 private:
  int& keys_down(Control control) { return keys_down_[static_cast<std::size_t>(control)]; }
  Time& charged_at(Control direction) { return charged_at_[direction == Control::left ? 0 : 1]; }
  void repeat_until(Time now);
  void repeat_shift(Control direction, Time at);
  void emit(Action action, Time at, bool is_repeat);

  Handling handling_;
  bool is_playing_ = false;
  std::array<int, control_count> keys_down_{};
  std::array<Time, 2> charged_at_{};
  std::optional<Control> direction_;
  Time next_shift_{};
  std::optional<Time> next_soft_drop_;
  std::vector<TimedAction> actions_;
};

}  // namespace rowduel::client
