#include "client/bot/move_chooser.hpp"

#include <algorithm>

namespace rowduel::client {

std::vector<Piece> SearchChooser::choose(const Rules& rules, const BoardState& board) {
  const std::vector<bot::Placement> ranked = bot::rank_placements(
      rules, board, skill_, weights_.value_or(bot::weights_for(rules)), random_);
  std::vector<Piece> pieces(ranked.size());
  std::ranges::transform(ranked, pieces.begin(), &bot::Placement::piece);
  return pieces;
}

}  // namespace rowduel::client
