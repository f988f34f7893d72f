// This part of Room waits for those who have dropped, and says what must outlast a restart.
#include <algorithm>
#include <array>

#include "server/lobby/rooms/room.hpp"

namespace rowduel::server {

KeptPlace Room::place_for(const Member& member) const {
  KeptPlace place = place_of(member);
  place.is_maker = seating_.maker() == &member;
  // In somebody's own game, handicaps stay with the seats.
  if (!is_own_game()) place.handicap = handicaps_.of(member);
  return place;
}

/// A simple program leaves by hanging up, so a room waits for it only to keep its password. A
/// reserved room does not wait, since its own players or its tournament open it again.
bool Room::is_waited_for_after_drop(const Member& member) const {
  const bool has_dropped = member.link == nullptr && !member.is_leaving && !member.sent_out_for;
  return has_dropped && now_ < member.dropped_at + proto::room_kept_time && member.has_taken_part &&
         policy_->is_open_to_all() && !is_own_game() &&
         (is_locked() || proto::has_feature(member.features, proto::feature::kept_places));
}

Tick Room::deserted_at() const {
  if (is_running() || !policy_->is_open_to_all()) return never;
  Tick last = absentees_.empty() ? 0 : absentees_.last_deadline() - proto::room_kept_time;
  const auto have_all_gone = [&last](const auto& members) {
    return std::ranges::all_of(members, [&last](const Member* member) {
      if (member == nullptr || member->follows_tv) return true;
      last = std::max(last, member->dropped_at);
      return member->link == nullptr;
    });
  };
  const std::array players{seating_[Seat::a].member, seating_[Seat::b].member};
  return have_all_gone(players) && have_all_gone(seating_.spectators()) ? last : never;
}

void Room::wait_for(KeptPlace place, Tick until) {
  absentees_.add(std::move(place), until);
  note_new_absentees();
}

void Room::stop_waiting_for(const Member& member) {
  if (absentees_.take(member)) note_new_absentees();
}

void Room::stop_waiting() {
  absentees_.clear();
  note_new_absentees();
}

void Room::welcome_back(Member& member) {
  const std::optional<KeptPlace> place = absentees_.take(member);
  if (!place) return;
  member.has_taken_part = true;
  if (place->is_maker) seating_.set_maker(member);
  if (place->handicap != Handicap{}) handicaps_.give_back(member, place->handicap);
  note_new_absentees();
}

/// A maker may have come back by a new connection before the old one was found to be dead.
void Room::follow_maker() {
  const Member* maker = seating_.maker();
  if (maker == nullptr || maker->link != nullptr) return;
  for (Member* player : seating_.players()) {
    if (player->link != nullptr && is_place_of(place_of(*maker), *player))
      seating_.set_maker(*player);
  }
}

void Room::note_new_absentees() {
  seating_.wait_for_maker(absentees_.maker() != nullptr);
  note_change();
  wake();
}

std::optional<Seat> Room::seat_for(const Member& member, std::optional<Seat> wanted) const {
  const std::optional<Seat> first = policy_->seat_for(member, seating_);
  if (!first || !policy_->is_open_to_all() || rules().players == 1 || !seating_.players().empty())
    return first;
  // The choice matters because a handicap that nobody has claimed yet waits in its seat.
  if (const KeptPlace* own = absentees_.find(member); own != nullptr && own->seat) return own->seat;
  if (const KeptPlace* maker = absentees_.maker(); maker != nullptr && maker->seat)
    return other(*maker->seat);
  return wanted.value_or(absentees_.had_seat(*first) ? other(*first) : *first);
}

void Room::note_change() {
  if (!std::exchange(is_change_noted_, true)) context_.changed_rooms.push_back(name());
}

void Room::restore_ban(const KeptBan& ban) {
  bans_.push_back({.credential = ban.credential, .address = ban.address});
}

std::optional<RoomRecord> Room::record() {
  is_change_noted_ = false;
  if (!policy_->is_open_to_all()) return std::nullopt;
  RoomRecord record{name(),
                    rules(),
                    options_.password_hash,
                    options_.winner_stays,
                    options_.opened_from,
                    options_.seat_pass,
                    options_.is_quick_match};
  if (!is_own_game()) record.rules.handicap = handicaps_.unclaimed();
  const auto add = [&](const Member& member, bool is_held) {
    if (member.is_leaving || member.sent_out_for) return;
    record.places.emplace_back(place_for(member)).is_held = is_held;
  };
  for (const Member* player : seating_.players())
    add(*player, proto::has_feature(player->features, proto::feature::kept_places));
  for (const Member* member : seating_.queue()) add(*member, true);
  const Member* maker = seating_.maker();
  if (maker != nullptr && maker->has_taken_part && !maker->seat &&
      std::ranges::count(seating_.queue(), maker) == 0)
    add(*maker, false);
  for (const Absentees::Entry& absentee : absentees_.entries())
    record.places.push_back(absentee.place);
  if (record.places.empty()) return std::nullopt;
  for (const Ban& ban : bans_) record.bans.push_back({ban.credential, ban.address});
  return record;
}

}  // namespace rowduel::server
