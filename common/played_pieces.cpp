#include "common/played_pieces.hpp"

#include <utility>

namespace rowduel {

std::vector<PlayedPiece> played_pieces(Playback playback, Seat seat) {
  std::vector<PlayedPiece> pieces;
  PlayedPiece current;
  int round = 0;
  const auto watch = [&](const Step& step) {
    const BoardState& board = playback.round().board(seat).state();
    const bool is_new_round =
        std::exchange(round, playback.round_number()) != playback.round_number();
    if (step.seat == seat) current.actions.push_back(*step.action);
    if (!is_new_round && board.pieces == current.before.pieces) return;
    if (!is_new_round && pieces.size() < max_played_pieces) {
      current.placed = board.last_lock->piece;
      pieces.push_back(current);
    }
    current = {.began_at = playback.position(), .round = round, .before = board};
  };
  playback.rewind();
  for (Tick at = 0; at <= playback.length(); at = playback.next_change()) playback.seek(at, watch);
  return pieces;
}

PerSeat<Setup> positions_before(Playback playback, Seat seat, const PlayedPiece& piece) {
  std::optional<PerSeat<Setup>> found;
  playback.rewind();
  // Several pieces can lock in one tick, so the position alone is not exact.
  playback.seek(piece.began_at, [&](const Step&) {
    const Round& round = playback.round();
    if (!found && round.board(seat).state().pieces >= piece.before.pieces)
      found = {round.position_of(Seat::a), round.position_of(round.seats().back())};
  });
  return found.value_or(PerSeat<Setup>{});
}

}  // namespace rowduel
