#include "common/finesse.hpp"

#include <algorithm>
#include <vector>

namespace rowduel {

std::optional<int> fewest_presses(const Field& field, const Piece& target, KickRule kicks) {
  constexpr std::array presses{Action::left,      Action::right, Action::far_left,
                               Action::far_right, Action::cw,    Action::ccw};
  const std::optional<Piece> start = spawn(field, target.kind);
  if (!start) return std::nullopt;

  // Breadth first: the places from `first` on are those that take `count` presses.
  std::vector<Piece> places{*start};
  int count = 0;
  for (std::size_t first = 0; first < places.size(); ++count) {
    for (const std::size_t end = places.size(); first < end; ++first) {
      const Piece piece = places[first];
      if (landing(field, piece).covers_same_cells(target)) return count;
      for (const Action press : presses) {
        const std::optional<Move> move = try_move(field, piece, press, kicks);
        if (move && std::ranges::count(places, move->piece) == 0) places.push_back(move->piece);
      }
    }
  }
  return std::nullopt;
}

}  // namespace rowduel
