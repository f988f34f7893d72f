#include "common/bot/placements.hpp"

#include <algorithm>
#include <bitset>

namespace rowduel::bot {
namespace {

struct Node {
  Piece piece;
  std::size_t parent;
  Action action;
};

/// A piece's centre is one of its cells, so it lies inside the field.
std::size_t index_of(const Piece& piece) {
  return (static_cast<std::size_t>(piece.facing) * max_rows + piece.y) * max_width + piece.x;
}

std::vector<Action> path_to(const std::vector<Node>& nodes, std::size_t index) {
  // The drop does the last descent.
  while (index != 0 && nodes[index].action == Action::down) index = nodes[index].parent;
  std::vector<Action> path{Action::drop};
  for (; index != 0; index = nodes[index].parent) path.push_back(nodes[index].action);
  std::ranges::reverse(path);
  return path;
}

}  // namespace

std::vector<Placement> find_placements(const Field& field, const Piece& start) {
  std::vector<Placement> placements;
  if (!field.fits(start)) return placements;

  std::vector<Cells> covered;
  std::vector<Node> nodes{{start, 0, Action::drop}};
  std::bitset<std::size_t{4} * max_rows * max_width> seen;
  seen.set(index_of(start));

  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const Piece piece = nodes[index].piece;
    // Breadth first with `down` last, so a path turns and shifts before it descends.
    for (const Action action :
         {Action::cw, Action::ccw, Action::left, Action::right, Action::down}) {
      const std::optional<Move> move = try_move(field, piece, action);
      if (!move || seen[index_of(move->piece)]) continue;
      seen.set(index_of(move->piece));
      nodes.push_back({move->piece, index, action});
    }
    if (!is_grounded(field, piece)) continue;
    Cells cells = piece.cells();
    std::ranges::sort(cells);
    if (std::ranges::find(covered, cells) != covered.end()) continue;
    covered.push_back(cells);
    placements.push_back({piece, path_to(nodes, index)});
  }
  return placements;
}

}  // namespace rowduel::bot
