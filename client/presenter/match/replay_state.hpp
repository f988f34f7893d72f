#pragma once

#include "common/playback.hpp"
#include "proto/room_state.hpp"

namespace rowduel::presenter {

/// Returns the room's state, without its boards, as a spectator would have seen it at this moment
/// of a replay. With `is_over` false, a round's last moment still counts as play.
inline proto::RoomState state_of_replay(const Playback& playback, bool is_over) {
  proto::RoomState state{.phase = proto::Phase::playing, .round = playback.round_number()};
  if (is_over) {
    state.phase = playback.is_last_round() ? proto::Phase::match_over : proto::Phase::round_over;
    state.winner = playback.verdict().winner;
    state.reason = playback.verdict().reason;
  }
  for (const Seat seat : playback.round().seats()) {
    state.seats[seat] = {.name = playback.replay().players[static_cast<std::size_t>(seat)],
                         .wins = playback.wins(seat)};
  }
  return state;
}

}  // namespace rowduel::presenter
