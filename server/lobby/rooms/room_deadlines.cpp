// This part of Room says when a silent player is away, and how long a seat or a place is kept.
#include <algorithm>
#include <map>

#include "server/lobby/rooms/room.hpp"

namespace rowduel::server {

Tick Room::counts_as_away_at(const Member& player) const {
  if (player.link == nullptr) return 0;
  if (!player.is_paced && !player.contact.has_heartbeat) return never;
  return std::max(player.last_heard, referee_->started_at()) + proto::paced_silence;
}

Tick Room::falters_at(const Member& player) const {
  if (player.link == nullptr || player.contact.is_slow) return 0;
  const Tick away_at = is_running() ? counts_as_away_at(player) : player.out_of_reach_at();
  return away_at >= never ? never : away_at - proto::paced_silence / 2;
}

void Room::note_contact() {
  seating_.note_contact(now_);
  for (const Seat seat : both_seats) {
    if (Member* player = seating_[seat].member)
      player->contact.set_faltering(now_ >= falters_at(*player), now_);
  }
}

/// Reserved seats wait for their players anyway, and a plain quick match is as good in any room.
bool Room::keeps_places() const {
  return policy_->is_open_to_all() && !is_own_game() &&
         (options_.winner_stays || !seating_.queue().empty() ||
          !name().starts_with(proto::quick_match_prefix));
}

bool Room::has_seat_to_give() const {
  return keeps_places() && !is_running() && !seating_.is_held() && seating_.waiting_count() == 0 &&
         std::ranges::any_of(seating_.players(), [this](const Member* player) {
           return now_ >= player->out_of_reach_at() + proto::seat_kept_time;
         });
}

Tick Room::kept_until(const Member& member) const {
  if (member.seat && is_running()) return never;
  if (member.is_leaving) return 0;
  if (member.link != nullptr) return never;
  if (!member.seat) return member.dropped_at + proto::place_kept_time;
  bool is_kept_long = keeps_places();
  if (!proto::has_feature(member.features, proto::feature::kept_places)) {
    // A simple program leaves by hanging up, and must not leave a full room behind.
    if (seating_.waiting_count() == 0) return 0;
    // It hears of a match that ended without it only from the error for its token.
    is_kept_long =
        is_kept_long && (!member.last_result || member.dropped_at > member.last_result_at);
  }
  return member.dropped_at + (is_kept_long ? proto::place_kept_time : proto::seat_kept_time);
}

Member* Room::member_to_release() const {
  for (Member* player : {seating_[Seat::a].member, seating_[Seat::b].member}) {
    if (player != nullptr && now_ >= kept_until(*player)) return player;
  }
  if (seating_.queue().empty()) return nullptr;
  Member* first = std::ranges::min(seating_.queue(), {},
                                   [this](Member* member) { return kept_until(*member); });
  if (now_ >= kept_until(*first)) return first;
  if (seating_.queue().size() <= proto::max_queue_length) return nullptr;
  // In a full queue, the address with the most dropped places gives up its oldest. So one person
  // with many names cannot push out the others.
  std::map<std::string_view, int> dropped;
  for (const Member* member : seating_.queue())
    dropped[member->address] += member->link == nullptr ? 1 : 0;
  Member* oldest = std::ranges::min(seating_.queue(), {}, [&](const Member* member) {
    return std::tuple(member->link != nullptr, -dropped[member->address], kept_until(*member));
  });
  return oldest->link == nullptr ? oldest : nullptr;
}

Tick Room::next_deadline() const {
  Tick deadline = std::min(seating_.next_description(now_), absentees_.first_deadline());
  const auto add_if_to_come = [&](Tick at) {
    if (at > now_) deadline = std::min(deadline, at);
  };
  for (const Member* member : seating_.queue()) {
    deadline = std::min(deadline, kept_until(*member));
    add_if_to_come(member->out_of_reach_at());
  }
  for (const Seat seat : seating_.seats()) {
    const Member* player = seating_[seat].member;
    if (player == nullptr) continue;
    const bool may_go_silent = is_running() && !referee_->is_away(seat);
    deadline = std::min(deadline, may_go_silent ? counts_as_away_at(*player) : kept_until(*player));
    for (const Tick at :
         {falters_at(*player), player->contact.weak_until, player->out_of_reach_at(),
          player->out_of_reach_at() + proto::seat_kept_time})
      add_if_to_come(at);
  }
  return std::min(deadline,
                  is_running() ? referee_->next_deadline() : policy_->next_deadline(now_));
}

}  // namespace rowduel::server
