#include "common/objective.hpp"

#include <algorithm>

namespace rowduel {
namespace {

/// A solo game may have several targets. A time limit then decides its kind, and next a dig.
Objective::Kind kind_of_game(const Rules& rules) {
  using enum Objective::Kind;
  if (rules.players == 2) return rules.race ? race : duel;
  if (rules.time > 0) return score_attack;
  if (rules.dig > 0) return dig;
  return rules.goal > 0 ? sprint : endless;
}

std::optional<Unscored> obstacle_to_score(const Objective& objective, const Rules& rules) {
  const Rules usual{.preset = rules.preset};
  if (!objective.is_solo()) return Unscored::two_players;
  if (rules.is_practice()) return Unscored::practice;
  if (rules.hold != usual.hold) return Unscored::hold;
  if (rules.randomizer != usual.randomizer) return Unscored::randomizer;
  if (rules.kicks != usual.kicks) return Unscored::kicks;
  // Spins change only the points, and the classic preset has none.
  if (rules.spins != usual.spins && rules.preset != Preset::classic && !objective.ranks_by_time())
    return Unscored::spins;
  // A countdown shows the field, so a longer one is time to think.
  if (rules.countdown > usual.countdown && objective.is_against_the_clock())
    return Unscored::countdown;
  return std::nullopt;
}

}  // namespace

Rules Target::in(Rules rules) const {
  rules.goal = goal;
  rules.dig = dig;
  rules.time = time;
  return rules;
}

Objective objective_of(const Rules& rules) {
  Objective objective;
  objective.kind_ = kind_of_game(rules);
  objective.target_ = Target::of(rules);
  if (objective.is_duel()) objective.target_.goal = 0;
  objective.unscored_ = obstacle_to_score(objective, rules);
  return objective;
}

bool Objective::is_reached_by(const BoardState& board) const {
  return lines_left(board) == 0 || (!is_duel() && board.dig && board.dig->left == 0);
}

Verdict Objective::verdict_of_tie(const BoardState& a, const BoardState& b) const {
  if (a.lost && b.lost) return {};
  if (a.lost || b.lost) return {a.lost ? Seat::b : Seat::a, Reason::goal};
  if (a.ended_at != time_limit() || a.score == b.score) return {.reason = Reason::goal};
  return {a.score > b.score ? Seat::a : Seat::b, Reason::goal};
}

std::optional<Progress> Objective::progress_of(const BoardState& board) const {
  if (!ranks_by_time()) return std::nullopt;
  if (board.dig) return Progress{Progress::Unit::rows, target_.dig - board.dig->left, target_.dig};
  return Progress{Progress::Unit::lines, board.lines, target_.goal};
}

std::optional<int> Objective::lines_left(const BoardState& board) const {
  if (target_.goal == 0) return std::nullopt;
  return std::max(0, target_.goal - board.lines);
}

bool Objective::ranks_by_time() const {
  return kind_ == Kind::sprint || kind_ == Kind::dig || (is_race() && target_.time == 0);
}

bool Objective::sets_score(Reason reason, std::int64_t score) const {
  switch (kind_) {
    case Kind::sprint:
    case Kind::dig: return reason == Reason::goal;
    case Kind::score_attack: return reason != Reason::forfeit;
    // It is played until it is left, so one that got anywhere counts.
    case Kind::endless: return reason == Reason::top_out || score > 0;
    case Kind::duel:
    case Kind::race: break;
  }
  return false;
}

}  // namespace rowduel
