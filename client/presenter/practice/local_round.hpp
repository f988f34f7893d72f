#pragma once

#include "client/presenter/game/match_tracker.hpp"
#include "common/round.hpp"

namespace rowduel::presenter {

/// A round of the real engine with no server behind it, for play that has no result: the tutorial
/// and the test board. The player has seat a, and any other seat only receives garbage.
class LocalRound {
 public:
  explicit LocalRound(Context& context) : context_(context), tracker_(context) {}

  void begin(const Rules& rules);
  /// Whose keys and handling it follows.
  void set_layout(client::Layout layout) { layout_ = layout; }
  /// What the key or button does here. Pause does nothing.
  std::optional<client::Control> control_of(const Input& event) const;
  void steer(const Input& event);
  void release_all() { controller_.release_all(context_.now()); }
  void receive_garbage(int rows) { round_.attack(Seat::a, rows); }
  void update();

  const BoardState& board() const { return round_.board(Seat::a).state(); }
  /// With room beside it for a card.
  MatchView view() const;
  MusicCue music() const { return tracker_.music(scene()); }

 private:
  Scene scene() const;

  Context& context_;
  MatchTracker tracker_;
  client::Layout layout_ = client::Layout::single;
  client::Controller controller_{{}};
  Rules rules_;
  Round round_{rules_, 0, 1};
  proto::RoomState state_{.phase = proto::Phase::playing, .round = 1};
  Time began_at_{};
  int rounds_begun_ = 0;
};

}  // namespace rowduel::presenter
