#include "common/finesse.hpp"

#include <algorithm>
#include <vector>

namespace rowduel {

std::optional<std::vector<Action>> fewest_presses(const Field& field, const Piece& target,
                                                  KickRule kicks, bool keeps_facing) {
  constexpr std::array presses{Action::left,      Action::right, Action::far_left,
                               Action::far_right, Action::cw,    Action::ccw};
  const std::optional<Piece> start = spawn(field, target.kind);
  if (!start) return std::nullopt;

  struct Place {
    Piece piece;
    std::size_t came_from = 0;
    Action press = Action::drop;
  };
  // The search is breadth first, so the first way that it finds is a shortest one.
  std::vector<Place> places{{*start}};
  for (std::size_t index = 0; index < places.size(); ++index) {
    const Piece piece = places[index].piece;
    const bool faces_right = !keeps_facing || piece.facing == target.facing;
    if (faces_right && landing(field, piece).covers_same_cells(target)) {
      std::vector<Action> way;
      for (std::size_t at = index; at > 0; at = places[at].came_from)
        way.insert(way.begin(), places[at].press);
      return way;
    }
    for (const Action press : presses) {
      const std::optional<Move> move = try_move(field, piece, press, kicks);
      if (move && std::ranges::find(places, move->piece, &Place::piece) == places.end())
        places.push_back({move->piece, index, press});
    }
  }
  return std::nullopt;
}

}  // namespace rowduel
