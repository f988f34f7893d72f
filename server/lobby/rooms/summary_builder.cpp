#include "server/lobby/rooms/summary_builder.hpp"

#include <cmath>

#include "common/playback.hpp"
#include "proto/limits.hpp"

namespace rowduel::server {
namespace {

/// Makes one sample of each two.
void halve(std::vector<int>& samples, const auto& combine) {
  for (std::size_t i = 0; i < samples.size() / 2; ++i)
    samples[i] = combine(samples[2 * i], samples[2 * i + 1]);
  samples.resize(samples.size() / 2);
}

}  // namespace

SummaryBuilder::SummaryBuilder(const Rules& rules) : preset_(rules.preset) {
  if (objective_of(rules).is_duel()) chance_.emplace(preset_);
}

std::optional<int> SummaryBuilder::percent_chance() const {
  if (!chance_) return std::nullopt;
  return static_cast<int>(std::lround(100 * chance_->of(Seat::a)));
}

void SummaryBuilder::follow_chance(const Round& round) {
  if (!chance_ || (round.tick() < next_chance_at_ && !round.verdict())) return;
  next_chance_at_ = (round.tick() / ticks_per_second + 1) * ticks_per_second;
  chance_->note(round.board(Seat::a).state(), round.board(Seat::b).state(), round.tick());
}

proto::SeatSummary& SummaryBuilder::totals_of(Seat seat) {
  std::optional<proto::SeatSummary>& totals = summary_.seats[seat];
  return totals ? *totals : totals.emplace();
}

void SummaryBuilder::watch(const Round& round) {
  follow_chance(round);
  while (next_sample_at_ <= summary_.ticks + round.tick()) {
    // However long the match, the graph has the same few points.
    const bool is_full = totals_of(Seat::a).heights.size() == proto::max_height_samples;
    for (const Seat seat : round.seats()) {
      std::vector<int>& heights = totals_of(seat).heights;
      if (is_full) halve(heights, std::ranges::max);
      heights.push_back(round.board(seat).state().field.stack_height());
    }
    if (is_full) halve(summary_.chances, [](int one, int next) { return (one + next) / 2; });
    if (const std::optional<int> chance = percent_chance()) summary_.chances.push_back(*chance);
    if (is_full) sample_interval_ *= 2;
    next_sample_at_ += sample_interval_;
  }
}

void SummaryBuilder::end_round(const Round& round, std::optional<Seat> winner) {
  watch(round);
  for (const Seat seat : round.seats()) {
    const BoardState& board = round.board(seat).state();
    proto::SeatSummary& totals = totals_of(seat);
    totals.lines += board.lines;
    totals.attack += board.attack;
    totals.pieces += board.pieces;
    totals.clears += round.tally(seat);
    totals.heights.back() = board.field.stack_height();
  }
  if (chance_) {
    summary_.chances.back() = *percent_chance();
    if (winner && round.verdict()) {
      const Tick played = summary_.ticks + chance_->turning_point_for(*winner);
      summary_.turning_point = {played, played + rounds_ended_ * Playback::rest};
    }
    chance_.emplace(preset_);
    next_chance_at_ = 0;
  }
  ++rounds_ended_;
  const bool is_solo = round.seats().size() == 1;
  const Tick played =
      is_solo ? round.board(Seat::a).state().ended_at.value_or(round.tick()) : round.tick();
  summary_.ticks += played;
  if (!is_solo && summary_.rounds.size() < proto::max_summary_rounds)
    summary_.rounds.push_back({played, winner});
}

}  // namespace rowduel::server
