#include <algorithm>
#include <utility>

#include "server/lobby/room.hpp"

// What a room tells its people. A send costs far more than its bytes, so lines that nobody is
// waiting for are allowed to travel together.
namespace rowduel::server {
namespace {

/// A paced player has already seen its own move.
constexpr Tick own_move_patience = ticks_per_second / 10;
/// Each time that this many more are watching, spectators' news may wait a tick longer.
constexpr std::size_t spectators_per_tick = 32;

/// Whether the player could have foreseen all that matters in the change.
bool is_foreseen(const proto::RoomState& before, const proto::RoomState& after, Seat seat) {
  if (before.phase != proto::Phase::playing || after.phase != proto::Phase::playing) return false;
  const BoardState& board = *after.boards[seat];
  // A lock uses up a preview, and the player needs the next one before those run short.
  return board.incoming.size() <= before.boards[seat]->incoming.size() &&
         board.pieces == before.boards[seat]->pieces;
}

}  // namespace

proto::RoomSummary Room::summary() const {
  proto::RoomSummary summary{.room = name(), .locked = is_locked()};
  if (is_locked()) return summary;
  summary.spectators = static_cast<int>(seating_.spectators().size());
  summary.phase = phase();
  summary.rules = rules();
  if (summary.rules.setup) summary.rules.setup = Setup{};
  summary.queue = static_cast<int>(seating_.queue().size());
  summary.winner_stays = options_.winner_stays;
  for (const Member* player : seating_.players()) {
    summary.players.push_back(player->name);
    summary.wins.push_back(published_.seats[*player->seat].value_or(proto::SeatState{}).wins);
  }
  return summary;
}

void Room::introduce(Member& member) {
  if (!std::exchange(member.is_newcomer, true)) newcomers_.push_back(&member);
}

bool Room::say(const proto::Said& said) {
  if (!chat_.take(now_)) return false;
  broadcast(proto::encode_server(said));
  return true;
}

void Room::publish(const Member* mover) {
  const bool has_ended = is_running() && referee_->phase() == proto::Phase::match_over;
  if (has_ended && !is_storing_) begin_storing();
  if (!is_storing_) send_changes(mover);
  send_introductions();
  if (!is_storing_ && referee_) {
    for (const proto::Result& result : referee_->take_results())
      broadcast(proto::encode_server(result));
  }
  house_.alarms[alarm_].at =
      is_storing_ ? never : std::min(next_deadline(), seating_.next_description(now_));
}

void Room::send_changes(const Member* mover) {
  seating_.describe(state_, now_);
  if (referee_) referee_->describe(state_);
  if (ready_by_ == never) state_.ready_in.reset();
  // The others get a newcomer's fresh clocks too, so that everyone holds the same state.
  if (!newcomers_.empty()) {
    if (is_running()) referee_->describe_clocks(state_);
    if (ready_by_ != never) state_.ready_in = std::max<Tick>(0, ready_by_ - now_);
  }

  const std::optional<std::string> patch = proto::encode_patch(published_, state_);
  if (!patch) return;
  const bool is_only_a_move = mover != nullptr && mover->is_paced && mover->seat &&
                              is_foreseen(published_, state_, *mover->seat);
  published_ = state_;
  broadcast(*patch, is_only_a_move ? mover : nullptr);
}

void Room::send_introductions() {
  if (newcomers_.empty()) return;
  const std::string snapshot = proto::encode_server(proto::Snapshot{published_});
  for (Member* member : std::exchange(newcomers_, {})) {
    member->is_newcomer = false;
    member->send(proto::Joined{name(), member->seat, rules(), member->id, options_.winner_stays,
                               is_locked()});
    member->write(snapshot);
  }
}

void Room::broadcast(std::string_view line, const Member* unhurried) const {
  for (const Seat seat : both_seats) {
    const Member* player = seating_[seat].member;
    if (player == nullptr || player->is_newcomer) continue;
    player->write(line, player == unhurried ? own_move_patience : 0);
  }
  const Tick patience =
      std::min<Tick>(Link::max_patience, seating_.spectators().size() / spectators_per_tick);
  for (const Member* spectator : seating_.spectators()) {
    if (!spectator->is_newcomer) spectator->write(line, patience);
  }
}

}  // namespace rowduel::server
