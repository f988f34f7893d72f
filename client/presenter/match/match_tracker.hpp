#pragma once

#include "client/core/technique.hpp"
#include "client/presenter/view/sound.hpp"
#include "client/presenter/view/view.hpp"
#include "client/words/catalogue.hpp"
#include "proto/room_state.hpp"

namespace rowduel::presenter {

/// One moment of a room.
struct Scene {
  const Rules& rules;
  const proto::RoomState& state;
  PerSeat<const BoardState*> boards;
  /// Whether someone at this device has the seat.
  PerSeat<bool> is_own;
  Seat left = Seat::a;
  Tick tick = 0;
  Tick clock = 0;
  /// Changes when the state jumps, so that the jump is not played as a move.
  int snapshots = 0;
  /// The result's card is up, and would cut through the banners.
  bool shows_result = false;
  /// A seat's technique is null if its presses are not counted.
  PerSeat<const client::Technique*> techniques;

  bool is_only_watched() const { return !is_own.a && !is_own.b; }
};

/// Follows a room from scene to scene, to find what has just happened. That gives the sounds, and
/// the effects and words on the boards.
class MatchTracker {
 public:
  /// The arguments must outlive the tracker. The time picks the first tune.
  MatchTracker(const Time& now, const client::Catalogue& say, Sounds& sounds)
      : now_(now), say_(say), sounds_(sounds), rounds_seen_(static_cast<int>(now / 1ms % 2)) {}

  void observe(const Scene& scene);
  /// The next scene is a new position, and not a move from this one.
  void forget_boards();
  MatchView view(const Scene& scene) const;
  MusicCue music(const Scene& scene) const;

  /// A name stays after its player has left, for as long as their board does.
  const PerSeat<std::string>& names() const { return names_; }
  /// The phase began so lately that the players are still looking at how it came about.
  bool is_phase_new() const { return phase_began_.progress(now_, 1200ms) < 1; }

 private:
  struct Attack {
    Seat target;
    int rows;
    Moment launched;
  };

  void observe_board(const Scene& scene, Seat seat);
  void observe_phase(const Scene& scene);
  void play_sounds(const client::Cues& cues, bool is_ours, bool is_watching);
  Side side_of(const Scene& scene, Seat seat) const;
  std::optional<Announcement> banner_for(const Scene& scene, Seat seat) const;

  const Time& now_;
  const client::Catalogue& say_;
  Sounds& sounds_;
  int rounds_seen_;
  PerSeat<std::optional<BoardState>> last_boards_;
  PerSeat<BoardEffects> effects_;
  PerSeat<std::string> names_;
  PerSeat<int> wins_;
  std::vector<Attack> attacks_;
  int snapshots_ = 0;
  int round_ = 0;
  proto::Phase phase_ = proto::Phase::waiting;
  Moment phase_began_;
  Tick seconds_left_ = 0;
  Moment second_began_;
};

}  // namespace rowduel::presenter
