#include "common/moves.hpp"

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

int progress_of(const Rules& rules, const BoardState& board) {
  return board.dig ? rules.dig.value_or(0) - board.dig->left : board.lines;
}

std::vector<std::int64_t> splits_of(const Replay& replay) {
  const Rules& rules = replay.rules;
  std::vector<std::int64_t> splits;
  if (replay.rounds.empty() || (!rules.is_timed() && !(rules.time > 0))) return splits;
  Playback playback(replay);
  if (rules.time > 0) {
    for (Tick at = split_interval; at <= seconds(*rules.time); at += split_interval) {
      playback.seek(at);
      splits.push_back(playback.round().board(Seat::a).state().score);
    }
    return splits;
  }
  playback.rewind();
  playback.seek(playback.length(), [&](const Step&) {
    const BoardState& board = playback.round().board(Seat::a).state();
    if (board.last_lock) splits.resize(progress_of(rules, board), board.last_lock->tick);
  });
  return splits;
}

}  // namespace rowduel
