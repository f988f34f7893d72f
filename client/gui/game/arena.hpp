#pragma once

#include <vector>

#include "client/gui/game/side_view.hpp"
#include "proto/room_state.hpp"

namespace rowduel::gui {

/// One moment of a room, as the window sees it.
struct Scene {
  const Rules& rules;
  const proto::RoomState& state;
  PerSeat<const BoardState*> boards;
  /// Set for the seats of the people at this window.
  PerSeat<const client::Bindings*> keys;
  Seat left = Seat::a;
  Tick tick = 0;
  Tick clock = 0;
  /// Changes when the state jumps, so that the jump is not played as a move.
  int snapshots = 0;
  /// The result's card is up, and would cut through the banners.
  bool shows_result = false;
};

/// Both sides and what passes between them, in pictures and sounds.
class Arena {
 public:
  explicit Arena(Context& context) : context_(context) {}

  /// Notes what has changed since the last scene, and starts its effects.
  void observe(const Scene& scene, Time now);
  void draw(Canvas& canvas, const Scene& scene, Time now) const;

  /// A name stays after its player has left, for as long as their board does.
  const PerSeat<std::string>& names() const { return names_; }
  /// How far the moment that follows a round's end has gone, from 0 to 1.
  float ending(Time now) const { return phase_began_.progress(now, 1200ms); }

 private:
  struct Attack {
    Seat target;
    int rows;
    Moment launched;
  };

  void observe_board(const Scene& scene, Seat seat, Time now);
  void observe_phase(const Scene& scene, Time now);
  void play_sounds(const client::Cues& cues, bool is_ours);
  void draw_banner(Canvas& canvas, const Scene& scene, Seat seat, Rect well, Time now) const;

  Context& context_;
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

}  // namespace rowduel::gui
