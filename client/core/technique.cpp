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
    faults_ += faults_of(board.last_lock->piece, kicks);
  }
  if (locked != 0) presses_ = {};
  if (!std::exchange(was_hold_used_, board.hold_used) && board.hold_used)
    presses_ = {presses_.all, presses_.moves};
  field_ = board.field;
  piece_ = board.piece;
}

int Technique::faults_of(const Piece& locked, KickRule kicks) const {
  const auto beyond = [](const std::vector<Action>& fewest, int made) {
    return std::max(0, made - static_cast<int>(fewest.size()));
  };
  // A spin needs its last turn, even where a plain drop would fill the same cells.
  if (const auto fewest =
          presses_.may_be_spin ? std::nullopt : fewest_presses(field_, locked, kicks))
    return beyond(*fewest, presses_.moves);
  if (!presses_.soft_dropped) return 0;
  // The kicks that follow depend on which way the piece faces.
  const auto fewest = fewest_presses(field_, landing(field_, *presses_.soft_dropped), kicks, true);
  return fewest ? beyond(*fewest, presses_.moves_before_soft_drop) : 0;
}

void Technique::start_from(const BoardState& board) {
  if (board.pieces == 0) *this = {};
  presses_ = {};
  pieces_seen_ = board.pieces;
  was_hold_used_ = board.hold_used;
  field_ = board.field;
  piece_ = board.piece;
}

void Technique::note(const TimedAction& timed) {
  using enum Action;
  const bool is_soft_drop = timed.action == down || timed.action == far_down;
  if (is_soft_drop && !presses_.soft_dropped) {
    presses_.soft_dropped = piece_;
    presses_.moves_before_soft_drop = presses_.moves;
  }
  if (timed.is_repeat) return;
  ++presses_.all;
  if (is_soft_drop || timed.action == drop || timed.action == hold) return;
  ++presses_.moves;
  presses_.may_be_spin =
      presses_.soft_dropped && (timed.action == cw || timed.action == ccw || timed.action == flip);
}

}  // namespace rowduel::client
