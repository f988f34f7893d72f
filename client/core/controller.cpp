#include "client/core/controller.hpp"

#include <algorithm>
#include <utility>

namespace rowduel::client {
namespace {

/// An instant move is tried again each tick, as the piece falls or the next one appears.
Time interval_of(int milliseconds) {
  return milliseconds == 0 ? time_of(1) : std::chrono::milliseconds(milliseconds);
}

}  // namespace

void Controller::press(Control control, Time at) {
  repeat_until(at);
  ++keys_down(control);
  switch (control) {
    case Control::left:
    case Control::right:
      direction_ = control;
      next_shift_ = charged_at(control) = at + std::chrono::milliseconds(handling_.delay);
      return emit(control == Control::left ? Action::left : Action::right, at, false);
    case Control::soft_drop:
      if (!is_playing_) return;
      actions_.push_back({handling_.soft_drop == 0 ? Action::far_down : Action::down, at});
      next_soft_drop_ = at + interval_of(handling_.soft_drop);
      return;
    case Control::hard_drop: return emit(Action::drop, at, false);
    case Control::cw: return emit(Action::cw, at, false);
    case Control::ccw: return emit(Action::ccw, at, false);
    case Control::flip: return emit(Action::flip, at, false);
    case Control::hold: return emit(Action::hold, at, false);
    case Control::pause: return;
  }
}

void Controller::release(Control control, Time at) {
  repeat_until(at);
  keys_down(control) = std::max(0, keys_down(control) - 1);
  if (keys_down(control) > 0) return;
  if (control == Control::soft_drop) next_soft_drop_.reset();
  if (direction_ != control) return;

  const Control opposite = control == Control::left ? Control::right : Control::left;
  direction_ = keys_down(opposite) > 0 ? std::optional(opposite) : std::nullopt;
  next_shift_ = std::max(charged_at(opposite), at + std::chrono::milliseconds(handling_.repeat));
}

void Controller::release_all(Time at) {
  repeat_until(at);
  keys_down_ = {};
  direction_.reset();
  next_soft_drop_.reset();
}

void Controller::set_playing(bool is_playing, Time at) {
  if (is_playing == is_playing_) return;
  repeat_until(at);
  is_playing_ = is_playing;
  next_soft_drop_.reset();
  next_shift_ = std::max(next_shift_, at);
}

std::vector<TimedAction> Controller::take(Time now) {
  repeat_until(now);
  return std::exchange(actions_, {});
}

void Controller::repeat_until(Time now) {
  if (!is_playing_) return;
  // After a long freeze, the repeats that were missed are not worth making.
  next_shift_ = std::max(next_shift_, now - 1s);
  if (next_soft_drop_) next_soft_drop_ = std::max(*next_soft_drop_, now - 1s);
  while (true) {
    const Time shift_at = direction_ ? next_shift_ : Time::max();
    const Time drop_at = next_soft_drop_.value_or(Time::max());
    if (std::min(shift_at, drop_at) > now) return;
    if (direction_ && shift_at < drop_at) {
      repeat_shift(*direction_, shift_at);
      next_shift_ += interval_of(handling_.repeat);
    } else {
      actions_.push_back(
          {handling_.soft_drop == 0 ? Action::far_down : Action::down, drop_at, true});
      next_soft_drop_ = drop_at + interval_of(handling_.soft_drop);
    }
  }
}

void Controller::repeat_shift(Control direction, Time at) {
  // While soft-dropping, even an instant shift goes a cell at a time, to fall into a well.
  const bool goes_far = handling_.repeat == 0 && !next_soft_drop_;
  const Action left = goes_far ? Action::far_left : Action::left;
  const Action right = goes_far ? Action::far_right : Action::right;
  emit(direction == Control::left ? left : right, at, true);
}

void Controller::emit(Action action, Time at, bool is_repeat) {
  if (!is_playing_) return;
  actions_.push_back({action, at, is_repeat});
  if (next_soft_drop_ && handling_.soft_drop == 0) {
    actions_.push_back({Action::far_down, at, true});
  } else if (!is_repeat && direction_ && handling_.repeat == 0 && at >= charged_at(*direction_)) {
    repeat_shift(*direction_, at);
  }
}

}  // namespace rowduel::client
