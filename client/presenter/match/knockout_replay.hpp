#pragma once

#include <deque>

#include "client/presenter/match/match_tracker.hpp"

namespace rowduel::presenter {

/// Keeps the last moments of a round, and shows them again slowly while the players wait anyway.
class KnockoutReplay {
 public:
  /// The arguments must outlive it.
  KnockoutReplay(const Time& now, const client::Catalogue& say)
      : now_(now), tracker_(now, say, unheard_) {}
  KnockoutReplay(const KnockoutReplay&) = delete;
  KnockoutReplay& operator=(const KnockoutReplay&) = delete;

  /// The scene must have both boards.
  void observe(const Scene& scene);
  /// The replay is running, or is about to.
  bool is_due() const { return knocked_out_at_.has_value(); }
  /// Returns the boards as the replay has them, while it runs.
  std::optional<MatchView> view(const Rules& rules) const;

 private:
  struct Frame {
    Time at;
    Tick tick = 0;
    PerSeat<BoardState> boards;
  };

  void record(const Scene& scene);
  bool is_running() const;
  Scene scene_of_first_frame(const Rules& rules) const;

  const Time& now_;
  Sounds unheard_;
  MatchTracker tracker_;
  /// The oldest comes first. The replay uses them up.
  std::deque<Frame> frames_;
  proto::RoomState state_{.phase = proto::Phase::playing};
  std::optional<Time> knocked_out_at_;
  Time time_replayed_{};
  int replays_ = 0;
};

}  // namespace rowduel::presenter
