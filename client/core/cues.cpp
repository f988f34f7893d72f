#include "client/core/cues.hpp"

#include <algorithm>

namespace rowduel::client {

Cues cues_between(const BoardState& before, const BoardState& after) {
  const auto received = [](const BoardState& board) {
    return std::ssize(board.incoming) + board.raised + board.cancelled;
  };
  Cues cues{.rows_queued = static_cast<int>(std::max<Tick>(0, received(after) - received(before))),
            .rows_raised = std::max(0, after.raised - before.raised),
            .rows_cancelled = std::max(0, after.cancelled - before.cancelled),
            .levelled_up = after.level > before.level,
            .lost = after.lost && !before.lost};
  if (after.pieces > before.pieces) {
    cues.lock = after.last_lock;
    if (before.dig && after.dig) {
      const int dug = before.dig->left - after.dig->left;
      cues.rows_raised =
          std::max(0, after.field.garbage_rows() - before.field.garbage_rows() + dug);
    }
    if (after.last_clear && after.last_clear->piece > before.pieces) cues.clear = after.last_clear;
  } else if (after.hold_used && !before.hold_used) {
    cues.held = true;
  } else if (before.piece && after.piece) {
    cues.turned = after.piece->facing != before.piece->facing;
    cues.moved = !cues.turned && after.piece->x != before.piece->x;
  }
  return cues;
}

}  // namespace rowduel::client
