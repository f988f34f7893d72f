#pragma once

#include "client/core/session.hpp"

namespace rowduel::client {

/// Whether this side is asking for a pause. It is known before the server has confirmed it.
class PauseRequest {
 public:
  bool is_on() const { return is_on_; }
  void set(bool on) { is_on_ = on; }

  /// Call after each update of the session. Returns whether the wish is spent and should be taken
  /// back, because the match is over or a `rival` has ended the pause.
  bool is_spent(const Session& session, bool has_rival) {
    // After coming back, the server knows better what this side last asked for.
    if (std::exchange(snapshots_, session.snapshots()) != session.snapshots()) {
      const std::optional<Seat> seat = session.seat();
      is_on_ = seat && session.state().seats[*seat].value_or(proto::SeatState{}).pause;
    }
    const proto::Phase before = std::exchange(phase_, session.state().phase);
    const bool was_resumed = has_rival && before == proto::Phase::paused && phase_ != before;
    return is_on_ && (was_resumed || !proto::is_running(phase_));
  }

 private:
  bool is_on_ = false;
  int snapshots_ = 0;
  proto::Phase phase_ = proto::Phase::waiting;
};

}  // namespace rowduel::client
