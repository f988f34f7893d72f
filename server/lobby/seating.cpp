#include "server/lobby/seating.hpp"

#include <algorithm>
#include <utility>

#include "proto/text.hpp"

namespace rowduel::server {
namespace {

constexpr std::size_t max_bans = 64;

std::string identity_of(const Member& member) {
  return member.key_hash.empty() ? proto::name_key(member.name) : member.key_hash;
}

bool may_run_room(const Member* member) {
  return !member->follows && !member->name.empty();
}

}  // namespace

std::vector<Member*> Seating::players() const {
  std::vector<Member*> members{chairs_.a.member, chairs_.b.member};
  std::erase(members, nullptr);
  return members;
}

std::vector<Member*> Seating::everyone() const {
  std::vector<Member*> members = players();
  members.insert(members.end(), spectators_.begin(), spectators_.end());
  return members;
}

bool Seating::is_deserted() const {
  return chairs_.a.member == nullptr && chairs_.b.member == nullptr &&
         std::ranges::all_of(spectators_, &Member::follows);
}

void Seating::enter(Member& member) {
  spectators_.push_back(&member);
  if (maker_ == nullptr && may_run_room(&member)) maker_ = &member;
  has_changed_ = true;
}

void Seating::leave(Member& member) {
  if (member.seat) stand(member);
  dequeue(member);
  std::erase(spectators_, &member);
  if (maker_ != &member) return;
  const std::vector<Member*> heirs = everyone();
  const auto heir = std::ranges::find_if(heirs, may_run_room);
  maker_ = heir == heirs.end() ? nullptr : *heir;
}

void Seating::sit(Member& spectator, Seat seat) {
  dequeue(spectator);
  std::erase(spectators_, &spectator);
  chairs_[seat] = {&spectator};
  spectator.seat = seat;
}

void Seating::stand(Member& player) {
  chairs_[*player.seat] = {};
  player.seat.reset();
  spectators_.push_back(&player);
  has_changed_ = true;
}

void Seating::enqueue(Member& spectator) {
  if (std::ranges::count(queue_, &spectator) == 0) queue_.push_back(&spectator);
  has_changed_ = true;
}

void Seating::dequeue(Member& spectator) {
  std::erase(queue_, &spectator);
  has_changed_ = true;
}

void Seating::ban(const Member& member) {
  if (banned_.size() == max_bans) banned_.erase(banned_.begin());
  banned_.push_back(identity_of(member));
}

bool Seating::is_banned(const Member& member) const {
  return !banned_.empty() && std::ranges::count(banned_, identity_of(member)) > 0;
}

void Seating::describe(proto::RoomState& state, Tick now) {
  for (const Seat seat : both_seats) {
    const Chair& chair = chairs_[seat];
    std::optional<proto::SeatState>& shown = state.seats[seat];
    if (chair.member == nullptr) {
      shown.reset();
      continue;
    }
    if (!shown || shown->id != chair.member->id) {
      shown = {.name = chair.member->name, .bot = chair.member->is_bot, .id = chair.member->id};
    }
    shown->ready = chair.ready;
    shown->streak = chair.streak;
  }
  if (!has_changed_ || !descriptions_.take(now)) return;
  has_changed_ = false;
  describe_audience(state);
}

void Seating::describe_audience(proto::RoomState& state) const {
  state.maker = maker_ != nullptr ? std::optional(maker_->id) : std::nullopt;
  state.spectators = static_cast<int>(spectators_.size());
  state.queue.clear();
  for (const Member* member : queue_) {
    if (state.queue.size() < proto::max_queue_length)
      state.queue.push_back({member->id, member->name});
  }
  state.watchers.clear();
  // In a crowd, one more arrival must not send everyone a new list.
  for (const Member* member : spectators_) {
    if (state.watchers.size() == proto::max_listed_watchers) break;
    if (member->name.empty() || std::ranges::count(queue_, member) > 0) continue;
    state.watchers.push_back({member->id, member->name});
  }
}

}  // namespace rowduel::server
