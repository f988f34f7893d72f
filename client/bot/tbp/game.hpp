#pragma once

#include <optional>
#include <vector>

#include "common/board_state.hpp"
#include "common/bot/placements.hpp"

/// The Tetris Bot Protocol, from both ends.
namespace rowduel::client::tbp {

constexpr int field_width = 10;
constexpr int field_rows = 40;
/// Bots take it that pieces appear at this height.
constexpr int visible_rows = 20;

/// The position that a `start` message gives, and that both ends then keep in step.
struct Game {
  Field field;
  /// The piece in play, then the previews.
  std::vector<Kind> queue;
  std::optional<Kind> hold;
  int combo = 0;
  bool back_to_back = false;

  /// Hold is implied by the piece's kind. Fails, changing nothing, if that piece is not at hand or
  /// does not fit.
  bool play(const bot::Placement& move);

  bool operator==(const Game&) const = default;
};

/// `board` must have a piece in play.
Game game_of(const BoardState& board);

/// The first piece is where it appears, if it can.
BoardState board_of(const Game& game);

}  // namespace rowduel::client::tbp
