#include "server/lobby/audience.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace rowduel::server {
namespace {

/// Long enough to read the result.
constexpr Tick linger_time = seconds(3);

/// Long enough for most dropped players to come back.
constexpr Tick pause_patience = seconds(15);

bool is_live(const Room& room) {
  return room.is_running() && room.phase() != proto::Phase::paused;
}

/// Play before a pause, then duels before solo games, then people before bots, then the faster
/// game.
auto liveliness(const Room& room) {
  const Round& round = room.referee()->round();
  Tick pieces = 0;
  for (const Seat seat : seats_for(room.rules().players)) {
    pieces += round.board(seat).state().pieces;
  }
  return std::tuple(is_live(room), room.rules().players,
                    std::ranges::count(room.seating().players(), false, &Member::is_bot),
                    pieces * seconds(60) / (round.tick() + seconds(1)));
}

Room* liveliest(Rooms& rooms) {
  Room* best = nullptr;
  for (auto& [key, room] : rooms) {
    if (room.is_running() && !room.is_locked() &&
        (best == nullptr || liveliness(room) > liveliness(*best))) {
      best = &room;
    }
  }
  return best;
}

}  // namespace

void Audience::add(Member& member, Rooms& rooms, Tick now) {
  member.follows = true;
  members_.push_back(&member);
  update(rooms, now);
  if (featured_ != nullptr && featured_->is_running() && member.room == nullptr &&
      !featured_->seating().is_banned(member)) {
    featured_->update(now);
    featured_->add(member, std::nullopt);
    featured_->publish();
  }
}

void Audience::remove(Member& member) {
  member.follows = false;
  std::erase(members_, &member);
  if (members_.empty()) featured_ = nullptr;
}

void Audience::update(Rooms& rooms, Tick now) {
  if (members_.empty()) return;
  const bool is_running = featured_ != nullptr && featured_->is_running();
  const bool is_on = is_running && is_live(*featured_);
  if (is_on) {
    // Those who came between two matches have been waiting for this one.
    if (std::exchange(last_live_at_, now) < now - 1) feature(featured_);
    if (featured_->rules().players == 2) return;
  } else if (featured_ != nullptr &&
             now < last_live_at_ + (is_running ? pause_patience : linger_time)) {
    return;
  }
  // A running match gives way only to a live one, and a live solo game only to a duel.
  Room* best = liveliest(rooms);
  if (best == nullptr || (is_running && !is_live(*best)) || (is_on && best->rules().players == 1)) {
    return;
  }
  last_live_at_ = now;
  best->update(now);
  feature(best);
}

void Audience::leave(const Room& room) {
  if (featured_ == &room) feature(nullptr);
}

void Audience::feature(Room* room) {
  Room* before = std::exchange(featured_, room);
  for (Member* member : members_) {
    if (member->room == room) continue;
    if (member->room != nullptr) member->room->drop_spectator(*member);
    if (room != nullptr && !room->seating().is_banned(*member)) room->add(*member, std::nullopt);
  }
  if (before != nullptr) before->publish();
  if (room != nullptr) room->publish();
}

}  // namespace rowduel::server
