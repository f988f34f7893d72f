#include "client/presenter/watch/replay_stream.hpp"

#include "client/presenter/match/replay_state.hpp"
#include "proto/codec.hpp"

namespace rowduel::presenter {

proto::RoomState ReplayStream::state_at(Tick clock) {
  const std::vector<RoundLog>& rounds = playback_.replay().rounds;
  std::size_t index = 0;
  Tick play_begins = proto::replay_countdown;
  for (; index + 1 < rounds.size(); ++index) {
    const Tick round_ends = play_begins + rounds[index].ticks + proto::round_over_time;
    if (clock < round_ends) break;
    play_begins = round_ends + proto::replay_countdown;
  }
  const Tick tick = std::clamp<Tick>(clock - play_begins, 0, rounds[index].ticks);
  playback_.seek(playback_.start_of(index) + tick);

  proto::RoomState state = state_of_replay(playback_, playback_.is_round_over());
  if (clock < play_begins) {
    state.phase = proto::Phase::countdown;
    state.countdown_end = play_begins;
  }
  state.tick = tick;
  state.clock = std::min(clock, play_begins + tick);
  for (const Seat seat : playback_.round().seats())
    state.boards[seat] = {playback_.round().board(seat).state()};
  return state;
}

std::vector<std::string> ReplayStream::lines_until(client::Time now) {
  const proto::RoomState state = state_at(client::ticks_in(now - began_at_));
  std::vector<std::string> lines;
  if (!sent_) {
    lines = {proto::encode_server(proto::Joined{.room = title_, .rules = playback_.replay().rules}),
             proto::encode_server(proto::Snapshot{state})};
  } else if (std::optional<std::string> patch = proto::encode_patch(*sent_, state)) {
    lines.push_back(std::move(*patch));
  }
  sent_ = state;
  return lines;
}

}  // namespace rowduel::presenter
