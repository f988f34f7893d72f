#include "common/bot/flaws.hpp"

#include <algorithm>
#include <utility>

#include "common/finesse.hpp"

namespace rowduel::bot {
namespace {

/// With fewer rows ready than this, a gap is not yet a well that is worth keeping open.
constexpr int shallowest_well = 3;
constexpr int lowest_tower = 2;

RowSet holes_of(const Stack& stack, int x) {
  return ~stack.column(x) & rows_below(top_of(stack.column(x)));
}

/// Returns the open column that alone keeps several rows from being cleared, if there is one.
std::optional<int> well_of(const Stack& stack) {
  for (int well = 0; well < stack.width(); ++well) {
    RowSet full_elsewhere = ~RowSet{0};
    for (int x = 0; x < stack.width(); ++x)
      full_elsewhere &= x == well ? ~RowSet{0} : stack.column(x);
    if (std::countr_one(full_elsewhere >> top_of(stack.column(well))) >= shallowest_well)
      return well;
  }
  return std::nullopt;
}

/// What one move leaves behind.
struct Outcome {
  Outcome(const Stack& before, const Piece& piece) : stack(before), lines(stack.place(piece)) {
    for (const Point cell : piece.cells()) cells_on_holes += holes_of(before, cell.x) != 0 ? 1 : 0;
  }

  Stack stack;
  int lines;
  int cells_on_holes = 0;
};

/// Returns -1 for a step to the left, 1 for one to the right, and else 0.
int direction_of(Action action) {
  if (action == Action::left || action == Action::far_left) return -1;
  return action == Action::right || action == Action::far_right ? 1 : 0;
}

}  // namespace

int holes_in(const Stack& stack) {
  int holes = 0;
  for (int x = 0; x < stack.width(); ++x) holes += count_of(holes_of(stack, x));
  return holes;
}

std::optional<Flaw> flaw_of(const Field& field, const Piece& played, const Placement& better) {
  const Stack before(field);
  const Outcome own(before, played);
  const Outcome best(before, better.piece);
  if (best.lines == 4 && own.lines < 4) return Flaw::misses_four;
  if (better.spin == Spin::full && own.lines < best.lines) return Flaw::misses_spin;
  if (const std::optional<int> well = well_of(before)) {
    const auto is_blocked = [&](const Outcome& after) {
      return count_of(holes_of(after.stack, *well)) > count_of(holes_of(before, *well));
    };
    if (is_blocked(own) && !is_blocked(best)) return Flaw::blocks_well;
  }
  if (holes_in(own.stack) > std::max(holes_in(before), holes_in(best.stack)))
    return Flaw::makes_hole;
  if (own.lines == 0 && own.cells_on_holes > best.cells_on_holes) return Flaw::covers_hole;
  if (own.lines < best.lines) return Flaw::misses_clear;
  if (own.stack.top() >= best.stack.top() + lowest_tower) return Flaw::builds_tower;
  return std::nullopt;
}

int wasted_presses(const PlayedPiece& piece, KickRule kicks) {
  int presses = 0;
  int direction = 0;
  for (const Action action : piece.actions) {
    // After a soft drop, more presses may be needed for a tuck or a spin.
    if (action == Action::down || action == Action::far_down) return 0;
    if (action == Action::hold) {
      presses = direction = 0;
    } else if (const int step = direction_of(action); step != 0) {
      presses += std::exchange(direction, step) != step ? 1 : 0;
    } else if (action != Action::drop) {
      ++presses;
    }
  }
  const auto fewest = fewest_presses(piece.before.field, piece.placed, kicks);
  return fewest ? std::max(0, presses - static_cast<int>(fewest->size())) : 0;
}

}  // namespace rowduel::bot
