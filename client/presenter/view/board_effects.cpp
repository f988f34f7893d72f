#include "client/presenter/view/board_effects.hpp"

#include <algorithm>

#include "common/win_chance.hpp"

namespace rowduel::presenter {

float Moment::progress(Time now, Time length, Time delay) const {
  if (!at_) return 1;
  return std::clamp(std::chrono::duration<float>(now - *at_ - delay) / length, 0.F, 1.F);
}

float ease_out(float progress) {
  return 1 - (1 - progress) * (1 - progress) * (1 - progress);
}

float danger_of(const BoardState& board) {
  if (board.ended_at) return 0;
  return std::clamp((reach_of(board) - 0.65F) / 0.2F, 0.F, 1.F);
}

bool BoardEffects::note_danger(const BoardState& board, Time now) {
  // The gap keeps a stack that hovers at the mark from warning again and again.
  const bool was_in_danger = is_in_danger;
  is_in_danger = danger_of(board) > (was_in_danger ? 0.1F : 0.6F);
  if (!is_in_danger || was_in_danger) return false;
  endangered.start(now);
  return true;
}

void BoardEffects::note(const client::Cues& cues, Time now) {
  if (cues.lock) {
    lock = *cues.lock;
    locked.start(now);
  }
  if (cues.clear) {
    clear = *cues.clear;
    peak_energy =
        std::min(1.F, energy(now) + 0.12F * clear.lines() + (clear.is_difficult() ? 0.3F : 0));
    cleared_by = lock.piece.kind;
    cleared.start(now);
    if (clear.lines() > 0) back_to_backs = clear.back_to_back ? back_to_backs + 1 : 0;
  }
  if (cues.lock) rows_raised = cues.rows_raised;
  if (cues.rows_raised > 0) raised.start(now);
  if (cues.rows_cancelled > 0) {
    rows_cancelled = cues.rows_cancelled;
    cancelled.start(now);
  }
  if (cues.levelled_up) levelled_up.start(now);
  if (cues.lost) knocked_out.start(now);
}

float BoardEffects::energy(Time now) const {
  return std::max(0.F, peak_energy - cleared.progress(now, 20s));
}

float BoardEffects::lift_of_row(int y, Time now) const {
  const int before_rising = y - rows_raised;
  int before_clearing = before_rising;
  for (const int removed : clear.rows) before_clearing += removed <= before_clearing ? 1 : 0;
  const float falling = cleared.progress(now, 110ms, 70ms);
  return static_cast<float>(before_clearing - before_rising) * (1 - falling * falling) -
         static_cast<float>(rows_raised) * (1 - ease_out(raised.progress(now, 140ms)));
}

}  // namespace rowduel::presenter
