#pragma once

#include "client/presenter/context/context.hpp"
#include "client/presenter/match/match_tracker.hpp"
#include "common/round.hpp"

namespace rowduel::presenter {

/// A round of the real engine with no server behind it, for play that has no result: the lessons,
/// the test board and free play. The player has seat a, and any other seat only receives garbage.
class LocalRound {
 public:
  explicit LocalRound(Context& context)
      : context_(context), tracker_(context.now, context.say, context.sounds) {}

  void begin(const Rules& rules);
  /// Goes on from a round of these rules, such as an earlier copy of its own.
  void resume(const Rules& rules, const Round& round);
  /// Whose keys and handling it follows.
  void set_layout(client::Layout layout) { layout_ = layout; }
  /// The key's or button's control, if it moves the piece.
  std::optional<client::Control> control_of(const Input& event) const;
  void steer(const Input& event);
  void release_all() { controller_.release_all(context_.now); }
  void receive_garbage(int rows) { round_.attack(Seat::a, rows); }
  /// `on_lock` is called just after each lock, and may begin or resume a round.
  void update(const std::function<void()>& on_lock = {});
  /// Call this in place of `update` while the round stands still.
  void wait() { began_at_ = context_.now - client::time_of(round_.tick()); }

  const BoardState& board() const { return round_.board(Seat::a).state(); }
  const Round& round() const { return round_; }
  int finesse_faults() const { return technique_.faults(); }
  /// Returns the board with its figures.
  MatchView full_view() const;
  /// Returns the board without figures, to leave room for a card.
  MatchView view() const;
  MusicCue music() const { return tracker_.music(scene()); }

 private:
  Scene scene() const;

  Context& context_;
  MatchTracker tracker_;
  client::Layout layout_ = client::Layout::single;
  client::Controller controller_{{}};
  client::Technique technique_;
  Rules rules_;
  Round round_{rules_, 0, 1};
  proto::RoomState state_{.phase = proto::Phase::playing, .round = 1};
  Time began_at_{};
  int rounds_begun_ = 0;
};

}  // namespace rowduel::presenter
