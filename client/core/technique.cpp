#include "client/core/technique.hpp"

#include <algorithm>
#include <utility>

#include "common/finesse.hpp"

namespace rowduel::client {

void Technique::watch(const BoardState& board, KickRule kicks) {
  const int locked = board.pieces - std::exchange(pieces_seen_, board.pieces);
  if (locked == 1 && board.last_lock) {
    ++pieces_;
    keys_ += presses_.all;
    const std::optional<int> fewest = fewest_presses(field_, board.last_lock->piece, kicks);
    if (fewest && !presses_.has_soft_dropped) faults_ += std::max(0, presses_.moves - *fewest);
  }
  if (locked != 0) presses_ = {};
  if (!std::exchange(was_hold_used_, board.hold_used) && board.hold_used) presses_ = {presses_.all};
  field_ = board.field;
}

void Technique::start_from(const BoardState& board) {
  if (board.pieces == 0) *this = {};
  presses_ = {};
  pieces_seen_ = board.pieces;
  field_ = board.field;
}

void Technique::note(const TimedAction& timed) {
  const bool is_soft_drop = timed.action == Action::down || timed.action == Action::far_down;
  presses_.has_soft_dropped = presses_.has_soft_dropped || is_soft_drop;
  if (timed.is_repeat) return;
  ++presses_.all;
  if (!is_soft_drop && timed.action != Action::drop && timed.action != Action::hold)
    ++presses_.moves;
}

}  // namespace rowduel::client
