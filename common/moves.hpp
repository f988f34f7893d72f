#pragma once

#include <vector>

#include "common/playback.hpp"

namespace rowduel {

/// One piece of a replay, from when it came into play until it locked.
struct PlayedPiece {
  /// On the playback's timeline.
  Tick began_at = 0;
  int round = 1;
  /// As the piece appeared, before any hold.
  BoardState before;
  std::vector<Action> actions;
  Piece placed;
};

/// Several hours of fast play, and about 25 MB.
constexpr std::size_t max_played_pieces = 20'000;

/// The first `max_played_pieces` that one seat placed, through all the rounds.
std::vector<PlayedPiece> played_pieces(Playback playback, Seat seat);

/// Each seat's position as that piece came into play. A solo game's stands for both.
PerSeat<Setup> positions_before(Playback playback, Seat seat, const PlayedPiece& piece);

/// Lines or rows that count towards the end of a timed game.
int progress_of(const Rules& rules, const BoardState& board);

/// A game with a time limit has a split this often.
constexpr Tick split_interval = seconds(10);

/// Of a timed solo game, the tick at which each line of its progress was reached. Of one with a
/// time limit, the score at each `split_interval`. Any other has none.
std::vector<std::int64_t> splits_of(const Replay& replay);

}  // namespace rowduel
