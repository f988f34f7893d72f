#include "client/core/player.hpp"

#include <algorithm>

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
    if (should_send(timed, *board)) session_.play(timed.action, timed.at);
  }
  session_.update(now);
  controller_.set_playing(session_.can_play(), now);
}

bool Player::should_send(const TimedAction& timed, const BoardState& board) {
  if (timed.action == Action::drop) {
    return !board.last_lock || board.last_lock->dropped ||
           session_.tick_at(timed.at) >= board.last_lock->tick + misdrop_guard;
  }
  if (!timed.is_repeat) return true;
  // Only a predicted board is fresh enough to say that a move would fail.
  if (session_.is_predicting() &&
      (!board.piece || !try_move(board.field, *board.piece, timed.action))) {
    return false;
  }
  return repeats_.take(timed.at);
}

}  // namespace rowduel::client
