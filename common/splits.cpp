#include "common/splits.hpp"

#include "common/playback.hpp"

namespace rowduel {

int progress_of(const Rules& rules, const BoardState& board) {
  return board.dig ? rules.dig.value_or(0) - board.dig->left : board.lines;
}

std::vector<std::int64_t> splits_of(const Replay& replay) {
  const Rules& rules = replay.rules;
  std::vector<std::int64_t> splits;
  if (replay.rounds.empty() || !rules.has_target()) return splits;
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
