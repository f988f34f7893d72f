#include "client/core/player.hpp"

#include <algorithm>
#include <utility>

namespace rowduel::client {
namespace {

/// A hard drop this soon after a piece locked by itself was meant for that piece.
constexpr Tick misdrop_guard = 8;

}  // namespace

void Player::update(Time now) {
  for (const TimedAction& timed : controller_.take(now)) {
    if (!session_.can_play()) break;
    session_.run_to(timed.at);
    const BoardState* board = session_.board(session_.seat().value_or(Seat::a));
    watch_board();
    if (!should_send(timed, *board)) continue;
    technique_.note(timed);
    session_.play(timed.action, timed.at);
  }
  session_.update(now);
  watch_board();
  controller_.set_playing(session_.can_play(), now);
}

void Player::watch_board() {
  const BoardState* board = session_.seat() ? session_.board(*session_.seat()) : nullptr;
  if (board == nullptr) return;
  const bool has_gone_back = board->pieces < std::exchange(pieces_, board->pieces);
  if (board->pieces == 0 && (has_gone_back || (board->tick == 0 && !session_.can_play())))
    technique_ = {};
  technique_.watch(*board, session_.rules().kicks);
  controller_.set_level(board->level);
}

bool Player::should_send(const TimedAction& timed, const BoardState& board) {
  if (timed.action == Action::drop) {
    return !board.last_lock || board.last_lock->dropped ||
           session_.tick_at(timed.at) >= board.last_lock->tick + misdrop_guard;
  }
  if (!timed.is_repeat) return true;
  if (controller_.is_cut(timed, board, session_.tick_at(timed.at))) return false;
  // Only a predicted board is fresh enough to say that a move would fail.
  if (session_.is_predicting() &&
      (!board.piece ||
       !try_move(board.field, *board.piece, timed.action, session_.rules().kicks))) {
    return false;
  }
  return repeats_.take(timed.at);
}

}  // namespace rowduel::client
