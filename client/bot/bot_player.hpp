#pragma once

#include <optional>
#include <vector>

#include "client/core/session.hpp"

namespace rowduel::client {

constexpr int max_bot_level = 10;

/// In pieces a second.
double pace_of_bot_level(int level);

/// The bot at a paced session's seat. It sees what a player sees and sends only inputs, gets ready
/// by itself, and agrees to any pause.
class BotPlayer {
 public:
  BotPlayer(Session& session, double pieces_per_second);

  /// Call after the session's update.
  void act(Time now);

 private:
  void be_polite(Seat seat, Time now);
  void play(Seat seat, Time now);

  Session& session_;
  Time piece_time_;
  Time next_request_{};

  /// Which piece of the round the plan is for, and when that piece should land.
  int piece_number_ = -1;
  Time drop_at_{};
  std::vector<Action> plan_;
  /// Where the plan's next step expects the piece.
  std::optional<Piece> expected_;
  Time next_step_{};
};

}  // namespace rowduel::client
