#include "common/bot/coach.hpp"

#include <algorithm>

#include "common/bot/evaluation.hpp"

namespace rowduel::bot {
namespace {

/// The coach sees no further than the player could.
constexpr Skill coach_skill{.depth = 5, .breadth = 16};
/// Less than this is a matter of style. A hole costs about twice as much.
constexpr int least_cost = 200;
/// A mistake is often made worse by the next pieces, and one lesson is enough.
constexpr std::size_t least_gap = 3;

/// The search's cost for a move that loses outweighs all else, and would be the only habit.
constexpr double most_lines_lost = 10;
/// A piece takes about four presses and clears 0.4 lines, so one press takes a tenth of a line's
/// time.
constexpr double lines_a_press = 0.1;

std::optional<Mistake> mistake_of(const Rules& rules, const PlayedPiece& played) {
  std::optional<Judgement> judged = judge(rules, played.before, played.placed, coach_skill);
  if (judged && judged->cost >= least_cost) {
    const Weights& weights = weights_for(rules);
    // A spin earns nothing in the classic preset, or against the clock.
    if (weights.double_slot == 0) judged->best.spin = Spin::none;
    std::optional<Flaw> flaw = flaw_of(played.before.field, played.placed, judged->best);
    if (judged->cost >= top_out_cost / 4) flaw = Flaw::risks_top_out;
    const int garbage_row = -(weights.hole + weights.broken_row + weights.height);
    const double lines = static_cast<double>(judged->cost) / garbage_row;
    // A move that is worse for no reason that can be shown teaches nothing.
    if (flaw) return Mistake{0, *flaw, judged->best.piece, std::min(lines, most_lines_lost)};
  }
  const int wasted = wasted_presses(played, rules.kicks);
  if (wasted == 0) return std::nullopt;
  return Mistake{0, Flaw::wastes_presses, played.placed, wasted * lines_a_press};
}

}  // namespace

void Coach::review_next() {
  if (std::optional<Mistake> mistake = mistake_of(rules_, pieces_[reviewed_])) {
    mistake->piece = reviewed_;
    found_.push_back(*mistake);
  }
  ++reviewed_;
}

std::optional<Habit> Coach::habit() const {
  if (found_.empty()) return std::nullopt;
  std::array<Habit, flaw_count> habits;
  for (const Mistake& mistake : found_) {
    Habit& habit = habits.at(static_cast<std::size_t>(mistake.flaw));
    habit = {mistake.flaw, habit.count + 1, habit.cost + mistake.cost};
  }
  Habit costliest = std::ranges::max(habits, {}, &Habit::cost);
  double total = 0;
  for (const Habit& habit : habits) total += habit.cost;
  costliest.share = costliest.cost / total;
  return costliest;
}

std::vector<Mistake> Coach::mistakes() const {
  const Flaw usual = habit().value_or(Habit{}).flaw;
  std::vector<Mistake> worst;
  for (std::vector<Mistake> rest = found_; !rest.empty() && worst.size() < max_mistakes;) {
    worst.push_back(std::ranges::max(rest, {}, [&](const Mistake& each) {
      return std::pair(worst.empty() && each.flaw == usual, each.cost);
    }));
    std::erase_if(rest, [piece = worst.back().piece](const Mistake& each) {
      return each.piece + least_gap > piece && each.piece < piece + least_gap;
    });
  }
  return worst;
}

std::optional<Piece> hint_for(const Rules& rules, const BoardState& board) {
  Random random(0, 0);
  const std::vector<Placement> ranked =
      rank_placements(rules, board, coach_skill, weights_for(rules), random);
  return ranked.empty() ? std::nullopt : std::optional(ranked.front().piece);
}

}  // namespace rowduel::bot
