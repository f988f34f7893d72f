#include "client/bot/move_chooser.hpp"

#include <algorithm>

namespace rowduel::client {

std::vector<Piece> SearchChooser::choose(const Rules& rules, const BoardState& board) {
  // In a race, a style would only be slow.
  const bot::Style style = objective_of(rules).is_race() ? bot::Style::all_round : style_;
  const bot::Weights weights = weights_.value_or(bot::in_style(bot::weights_for(rules), style));
  const std::vector<bot::Placement> ranked =
      bot::rank_placements(rules, board, skill_, weights, random_);
  std::vector<Piece> pieces(ranked.size());
  std::ranges::transform(ranked, pieces.begin(), &bot::Placement::piece);
  return pieces;
}

}  // namespace rowduel::client
