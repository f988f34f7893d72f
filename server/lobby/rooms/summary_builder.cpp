#include "server/lobby/rooms/summary_builder.hpp"

#include "proto/limits.hpp"

namespace rowduel::server {

proto::SeatSummary& SummaryBuilder::totals_of(Seat seat) {
  std::optional<proto::SeatSummary>& totals = summary_.seats[seat];
  return totals ? *totals : totals.emplace();
}

void SummaryBuilder::watch(const Round& round) {
  while (next_sample_at_ <= summary_.ticks + round.tick()) {
    // However long the match, the graph has the same few points.
    const bool is_full = totals_of(Seat::a).heights.size() == proto::max_height_samples;
    for (const Seat seat : round.seats()) {
      std::vector<int>& heights = totals_of(seat).heights;
      if (is_full) {
        for (std::size_t i = 0; i < heights.size() / 2; ++i) {
          heights[i] = std::max(heights[2 * i], heights[2 * i + 1]);
        }
        heights.resize(heights.size() / 2);
      }
      heights.push_back(round.board(seat).state().field.stack_height());
    }
    if (is_full) sample_interval_ *= 2;
    next_sample_at_ += sample_interval_;
  }
}

void SummaryBuilder::end_round(const Round& round) {
  watch(round);
  for (const Seat seat : round.seats()) {
    const BoardState& board = round.board(seat).state();
    proto::SeatSummary& totals = totals_of(seat);
    totals.lines += board.lines;
    totals.attack += board.attack;
    totals.pieces += board.pieces;
    totals.heights.back() = board.field.stack_height();
  }
  const bool is_solo = round.seats().size() == 1;
  summary_.ticks +=
      is_solo ? round.board(Seat::a).state().ended_at.value_or(round.tick()) : round.tick();
}

}  // namespace rowduel::server
