#include "common/splits.hpp"

#include "common/playback.hpp"

namespace rowduel {

std::vector<std::int64_t> splits_of(const Replay& replay) {
  const Objective objective = objective_of(replay.rules);
  std::vector<std::int64_t> splits;
  if (replay.rounds.empty() || (!objective.ranks_by_time() && objective.time_limit() == never))
    return splits;
  Playback playback(replay);
  if (!objective.ranks_by_time()) {
    for (Tick at = split_interval; at <= objective.time_limit(); at += split_interval) {
      playback.seek(at);
      splits.push_back(playback.round().board(Seat::a).state().score);
    }
    return splits;
  }
  playback.rewind();
  playback.seek(playback.length(), [&](const Step&) {
    const BoardState& board = playback.round().board(Seat::a).state();
    if (board.last_lock) splits.resize(objective.progress_of(board)->done, board.last_lock->tick);
  });
  return splits;
}

}  // namespace rowduel
