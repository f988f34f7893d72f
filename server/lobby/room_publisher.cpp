#include <algorithm>
#include <utility>

#include "server/lobby/room_publisher.hpp"

// A send costs far more than its bytes, so lines that nobody is waiting for may go out together.
namespace rowduel::server {
namespace {

/// A paced player has already seen its own move.
constexpr Tick own_move_delay = ticks_per_second / 10;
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

void RoomPublisher::owe_snapshot(Member& member) {
  if (!std::exchange(member.needs_snapshot, true)) newcomers_.push_back(&member);
}

void RoomPublisher::forget(Member& member) {
  if (std::exchange(member.needs_snapshot, false)) std::erase(newcomers_, &member);
}

void RoomPublisher::send_changes(const proto::RoomState& state, const Member* mover) {
  const std::optional<std::string> patch = proto::encode_patch(published_, state);
  if (!patch) return;
  const bool is_only_a_move = mover != nullptr && mover->is_paced && mover->seat &&
                              is_foreseen(published_, state, *mover->seat);
  published_ = state;
  broadcast(*patch, is_only_a_move ? mover : nullptr);
}

void RoomPublisher::send_snapshots(proto::Joined joined) {
  const std::string snapshot = proto::encode_server(proto::Snapshot{published_});
  for (Member* member : std::exchange(newcomers_, {})) {
    member->needs_snapshot = false;
    joined.seat = member->seat;
    joined.id = member->id;
    member->send(joined);
    member->write(snapshot);
  }
}

bool RoomPublisher::send_chat(const proto::Said& said, Tick now) {
  if (!chat_.take(now)) return false;
  send(said);
  return true;
}

void RoomPublisher::withdraw_chat_of(const Member& member) const {
  const std::string line = proto::encode_server(proto::ForgetChat{member.name});
  for (const Member* reader : seating_.everyone()) {
    if (proto::has_feature(reader->features, proto::feature::forget_chat)) reader->write(line);
  }
}

void RoomPublisher::broadcast(std::string_view line, const Member* unhurried) const {
  for (const Seat seat : both_seats) {
    const Member* player = seating_[seat].member;
    if (player == nullptr || player->needs_snapshot) continue;
    player->write(line, player == unhurried ? own_move_delay : 0);
  }
  const Tick max_delay =
      std::min<Tick>(Link::longest_delay, seating_.spectators().size() / spectators_per_tick);
  for (const Member* spectator : seating_.spectators()) {
    if (!spectator->needs_snapshot) spectator->write(line, max_delay);
  }
}

}  // namespace rowduel::server
