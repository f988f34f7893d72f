#include "common/bot/planner.hpp"

#include <bit>
#include <limits>

#include "common/bot/placements.hpp"

namespace rowduel::bot {
namespace {

/// How hard a stack is to build on: Dellacherie's features, weighted in hundredths.
int roughness(const Field& field) {
  const unsigned full = field.full_row();
  const unsigned walls = 1U | 1U << (field.width() + 1);
  int cost = 0;
  unsigned above = 0;
  unsigned covered = 0;
  std::array<int, max_width> well_depths{};

  for (int y = field.stack_height() - 1; y >= 0; --y) {
    const unsigned row = field.row(y);
    const unsigned walled = row << 1 | walls;
    const int row_changes = std::popcount((walled ^ walled >> 1) & (full << 1 | 1)) - 2;
    cost +=
        322 * row_changes + 935 * std::popcount(row ^ above) + 790 * std::popcount(covered & ~row);

    const unsigned wells = ~row & walled & walled >> 2;
    for (int x = 0; x < field.width(); ++x) {
      well_depths[x] = (wells >> x & 1) != 0 ? well_depths[x] + 1 : 0;
      cost += 339 * well_depths[x];
    }
    covered |= row;
    above = row;
  }
  return cost + 935 * std::popcount(above ^ full);
}

int cost_of(Field field, const Piece& piece) {
  constexpr int top_out_cost = 1'000'000;
  field.place(piece);
  const int lines = static_cast<int>(field.remove_full_rows().size());
  const int top = std::ranges::max(piece.cells(), {}, &Point::y).y;
  const bool tops_out = lines == 0 && piece.bottom() >= field.height();
  return 225 * (piece.bottom() + top) - 342 * lines + roughness(field) +
         (tops_out ? top_out_cost : 0);
}

struct Choice {
  int cost = std::numeric_limits<int>::max();
  std::vector<Action> path;
};

Choice best_for(const Field& field, const std::optional<Piece>& start) {
  Choice best;
  if (!start) return best;
  for (Placement& placement : find_placements(field, *start)) {
    const int cost = cost_of(field, placement.piece);
    if (cost < best.cost) best = {cost, std::move(placement.path)};
  }
  return best;
}

}  // namespace

std::vector<Action> plan(const BoardState& board, bool allows_hold) {
  Choice best = best_for(board.field, board.piece);
  if (board.piece && allows_hold && !board.hold_used && (board.hold || !board.next.empty())) {
    const Kind swapped = board.hold ? *board.hold : board.next.front();
    if (best_for(board.field, spawn(board.field, swapped)).cost < best.cost) return {Action::hold};
  }
  return std::move(best.path);
}

}  // namespace rowduel::bot
