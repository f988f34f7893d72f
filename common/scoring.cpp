#include "common/scoring.hpp"

#include <algorithm>
#include <array>

namespace rowduel {
namespace {

using BySpinAndLines = std::array<std::array<int, 5>, 3>;

// A T clears at most three lines, and three are never a mini.
constexpr BySpinAndLines modern_attack{{{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}}};
constexpr BySpinAndLines modern_points{
    {{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}}};
constexpr std::array combo_attack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
constexpr int perfect_attack = 10;

int look_up(const BySpinAndLines& table, const Clear& clear) {
  return table[static_cast<std::size_t>(clear.spin)][std::min<std::size_t>(clear.rows.size(), 4)];
}

}  // namespace

Spin spin_of(const Field& field, const Piece& piece, Turn last_turn) {
  if (piece.kind != Kind::t || last_turn == Turn::none) return Spin::none;
  const auto solid = [&](Point corner) {
    return field.is_solid(Point{piece.x, piece.y} + turned(corner, piece.facing)) ? 1 : 0;
  };
  const int front = solid({-1, 1}) + solid({1, 1});
  const int back = solid({-1, -1}) + solid({1, -1});
  if (front + back < 3) return Spin::none;
  return front == 2 || last_turn == Turn::fifth_try ? Spin::full : Spin::mini;
}

int attack_of(Preset preset, const Clear& clear) {
  if (preset == Preset::classic) return clear.lines();
  return look_up(modern_attack, clear) + (clear.back_to_back ? 1 : 0) +
         combo_attack[std::min<std::size_t>(clear.combo, combo_attack.size() - 1)] +
         (clear.perfect ? perfect_attack : 0);
}

int points_of(Preset preset, const Clear& clear, int level) {
  if (preset == Preset::classic) return 100 * clear.lines();
  const int base = look_up(modern_points, clear);
  return level * (base + (clear.back_to_back ? base / 2 : 0) + 50 * clear.combo);
}

int drop_points_of(Preset preset, Action action, int rows) {
  if (preset == Preset::classic) return 0;
  if (action == Action::drop) return 2 * rows;
  return action == Action::down || action == Action::far_down ? rows : 0;
}

}  // namespace rowduel
