#include "server/lobby/rooms/quick_match.hpp"

#include <algorithm>

namespace rowduel::server {

namespace {

constexpr std::size_t max_kept_apart = 256;

/// Returns the room's one ready player, unless the room's own queue may supply an opponent.
Member* waiting_player_of(const Room& room) {
  const Seating& seating = room.seating();
  const auto may_play = [](const Member* next) {
    return next->is_present() && !next->has_missed_turn;
  };
  if (room.is_running() || seating.ready_count() != 1 ||
      std::ranges::any_of(seating.queue(), may_play))
    return nullptr;
  return seating[seating[Seat::a].ready ? Seat::a : Seat::b].member;
}

/// A newcomer must not be seated to wait for someone who has dropped.
bool has_anyone_to_play(const Room& room) {
  return std::ranges::any_of(room.seating().players(), &Member::is_present) ||
         std::ranges::any_of(room.seating().queue(), &Member::is_present);
}

}  // namespace

void QuickMatch::keep_apart(const Member& remover, Ban removed) {
  if (kept_apart_.size() == max_kept_apart) kept_apart_.pop_front();
  kept_apart_.emplace_back(Ban{remover.credential, proto::name_key(remover.name)},
                           std::move(removed));
}

bool QuickMatch::may_meet(const Member& one, const Member& another) const {
  return std::ranges::none_of(kept_apart_, [&](const auto& pair) {
    return (pair.first.has_key_or_name_of(one) && bans_.applies(pair.second, another)) ||
           (pair.first.has_key_or_name_of(another) && bans_.applies(pair.second, one));
  });
}

bool QuickMatch::may_enter(const Member& player, const Room& room) const {
  const auto is_welcome = [&](const Member* other) { return may_meet(player, *other); };
  return &room != player.room && !room.is_banned(player, bans_) &&
         std::ranges::all_of(room.seating().players(), is_welcome) &&
         std::ranges::all_of(room.seating().queue(), is_welcome);
}

Room* QuickMatch::room_for(const Member& player) const {
  Room* found = nullptr;
  for (Room* room : rooms_) {
    const Seating& seating = room->seating();
    if (!room->policy().seat_for(player, seating) || !has_anyone_to_play(*room) ||
        !may_enter(player, *room))
      continue;
    if (seating.ready_count() > 0) return room;
    if (found == nullptr) found = room;
  }
  return found;
}

const Member* QuickMatch::challenger() const {
  for (const Room* room : rooms_) {
    const Member* player = waiting_player_of(*room);
    if (player != nullptr && player->is_present() && room->seating().empty_seat()) return player;
  }
  return nullptr;
}

Room* QuickMatch::queue_for(const Member& player) const {
  const auto found = std::ranges::find_if(rooms_, [&](const Room* room) {
    return room->options().winner_stays && has_anyone_to_play(*room) && may_enter(player, *room) &&
           room->seating().has_room_in_queue();
  });
  return found == rooms_.end() ? nullptr : *found;
}

std::optional<std::pair<Member*, Member*>> QuickMatch::next_pair(Tick now) {
  std::vector<Member*> waiting;
  for (const Room* room : rooms_) {
    if (Member* player = waiting_player_of(*room)) waiting.push_back(player);
  }
  std::vector<Member*> free;
  for (Room* room : rooms_) {
    Member* player = waiting_player_of(*room);
    const auto is_partner = [&](const Member* other) {
      return other != player && may_meet(*player, *other);
    };
    const bool has_partner = player != nullptr && std::ranges::any_of(waiting, is_partner);
    const bool is_alone = room->seating().empty_seat().has_value();
    Tick deadline = never;
    if (player != nullptr) {
      // The deadline is kept on the player, so that it outlasts a change of rules.
      if (has_partner && !is_alone)
        deadline = std::min(player->pairing_deadline, now + proto::ready_time);
      player->pairing_deadline = deadline;
    }
    if (deadline != room->pairing_deadline()) {
      room->set_pairing_deadline(deadline);
      room->update(now);
      room->publish();
    }
    if (!has_partner || (!is_alone && now < deadline)) continue;
    if (const auto partner = std::ranges::find_if(free, is_partner); partner != free.end())
      return std::pair(*partner, player);
    free.push_back(player);
  }
  return std::nullopt;
}

}  // namespace rowduel::server
