#pragma once

#include <string>
#include <vector>

#include "client/core/time.hpp"
#include "common/playback.hpp"
#include "proto/room_state.hpp"

namespace rowduel::presenter {

/// Plays a replay as the lines that a spectator would have been sent, so that a `Spectator` shows
/// it like a live match.
class ReplayStream {
 public:
  /// `title` stands where a room's name would.
  ReplayStream(Playback playback, std::string title, client::Time now)
      : playback_(std::move(playback)), title_(std::move(title)), began_at_(now) {}

  /// Returns the lines that have come due since the last call.
  std::vector<std::string> lines_until(client::Time now);

 private:
  proto::RoomState state_at(Tick clock);

  Playback playback_;
  std::string title_;
  client::Time began_at_;
  std::optional<proto::RoomState> sent_;
};

}  // namespace rowduel::presenter
