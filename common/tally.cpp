#include "common/tally.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace rowduel {
namespace {

/// A dig's rows come up as the others go, so those that are still to come count too.
int garbage_left(const BoardState& board) {
  return board.dig ? board.dig->left : board.field.garbage_rows() - board.raised;
}

}  // namespace

Tally& Tally::operator+=(const Tally& more) {
  for (const auto count :
       {&Tally::singles, &Tally::doubles, &Tally::triples, &Tally::fours, &Tally::spins,
        &Tally::all_clears, &Tally::combo_clears, &Tally::garbage_cleared})
    this->*count += more.*count;
  best_combo = std::max(best_combo, more.best_combo);
  return *this;
}

TallyKeeper::TallyKeeper(const BoardState& start) : starting_garbage_(garbage_left(start)) {}

void TallyKeeper::watch(const BoardState& board) {
  if (std::exchange(pieces_, board.pieces) == board.pieces) return;
  const std::optional<Clear>& clear = board.last_clear;
  if (!clear || clear->piece != board.pieces || clear->lines() == 0) {
    clears_in_a_row_ = 0;
    return;
  }
  constexpr std::array by_lines{&Tally::singles, &Tally::doubles, &Tally::triples, &Tally::fours};
  const auto kind = by_lines.at(std::min<std::size_t>(clear->rows.size(), by_lines.size()) - 1);
  ++(tally_.*(clear->spin == Spin::none ? kind : &Tally::spins));
  if (board.field.stack_height() == 0) ++tally_.all_clears;
  if (clears_in_a_row_ > 0) ++tally_.combo_clears;
  tally_.best_combo = std::max(tally_.best_combo, clears_in_a_row_++);
}

Tally TallyKeeper::tally(const BoardState& board) const {
  Tally all = tally_;
  all.garbage_cleared = starting_garbage_ - garbage_left(board);
  return all;
}

}  // namespace rowduel
