#include "client/bot/tbp/game.hpp"

namespace rowduel::client::tbp {

bool Game::play(const bot::Placement& move) {
  if (queue.empty() || !field.fits(move.piece)) return false;
  std::ptrdiff_t used = 1;
  if (move.piece.kind != queue.front()) {
    if (!hold) ++used;
    if (used > std::ssize(queue) || move.piece.kind != (hold ? *hold : queue[1])) return false;
    hold = queue.front();
  }
  queue.erase(queue.begin(), queue.begin() + used);

  field.place(move.piece);
  const Clear clear{.rows = field.remove_full_rows(), .spin = move.spin};
  combo = clear.lines() == 0 ? 0 : combo + 1;
  if (clear.lines() > 0) back_to_back = clear.is_difficult();
  return true;
}

Game game_of(const BoardState& board) {
  Game game{board.field, board.next, board.hold, board.combo, board.back_to_back};
  game.queue.insert(game.queue.begin(), board.piece->kind);
  return game;
}

BoardState board_of(const Game& game) {
  BoardState board{.field = game.field,
                   .hold = game.hold,
                   .combo = game.combo,
                   .back_to_back = game.back_to_back};
  if (!game.queue.empty()) {
    board.piece = spawn(game.field, game.queue.front());
    board.next.assign(game.queue.begin() + 1, game.queue.end());
  }
  return board;
}

}  // namespace rowduel::client::tbp
