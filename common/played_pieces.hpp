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

}  // namespace rowduel
