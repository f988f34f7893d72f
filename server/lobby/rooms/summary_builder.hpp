#pragma once

#include "common/round.hpp"
#include "common/win_chance.hpp"
#include "proto/room_state.hpp"

namespace rowduel::server {

/// Gathers a match's summary as its rounds are played.
class SummaryBuilder {
 public:
  explicit SummaryBuilder(const Rules& rules);

  /// Call this whenever the round's time has moved.
  void watch(const Round& round);
  void end_round(const Round& round, std::optional<Seat> winner);

  /// The summary has no names and no match id yet.
  const proto::Summary& summary() const { return summary_; }
  std::optional<int> percent_chance() const;

 private:
  void follow_chance(const Round& round);
  proto::SeatSummary& totals_of(Seat seat);

  proto::Summary summary_;
  Tick sample_interval_ = ticks_per_second / 4;
  Tick next_sample_at_ = 0;
  Preset preset_;
  /// Only a duel has one.
  std::optional<WinChance> chance_;
  Tick next_chance_at_ = 0;
  int rounds_ended_ = 0;
};

}  // namespace rowduel::server
