#include "server/lobby/tournaments/availability.hpp"

#include <algorithm>

namespace rowduel::server {
namespace {

bool is_playing(const Member& member, int players) {
  return member.seat && member.room->is_running() && member.room->rules().players == players;
}

}  // namespace

Availability::Availability(Members& members) {
  connections.reserve(members.size());
  for (auto& [token, member] : members) {
    if (member.link != nullptr && !member.link->is_closing() && !member.player.empty())
      connections.emplace(member.player, &member);
  }
}

bool Availability::is_in_duel(const std::string& player) const {
  const auto [first, last] = connections.equal_range(player);
  return std::any_of(first, last, [](const auto& entry) { return is_playing(*entry.second, 2); });
}

void Usher::bring(const std::string& player, Room& room, Seat seat, const Availability& people,
                  RoomDirectory& rooms) {
  const Member* seated = room.seating()[seat].member;
  if ((seated != nullptr && seated->link != nullptr) || people.is_in_duel(player)) return;

  Member* newest = nullptr;
  for (auto [entry, last] = people.connections.equal_range(player); entry != last; ++entry) {
    Member* member = entry->second;
    if (proto::has_feature(member->features, proto::feature::tournaments) || member->is_leaving)
      continue;
    if (newest == nullptr || member->id > newest->id) newest = member;
  }
  if (newest == nullptr) return;
  if (!is_playing(*newest, 1)) return rooms.move_to_seat(*newest, room);

  if (solo_ends_at_ == never) {
    solo_ends_at_ = rooms.now() + proto::solo_warning_time;
    newest->send(proto::Said{room.options().tournament->name,
                             fmt::format("Your match is ready. This game ends in {} seconds.",
                                         proto::solo_warning_time / ticks_per_second)});
  } else if (rooms.now() >= solo_ends_at_) {
    Room& solo = *newest->room;
    solo.update(rooms.now());
    solo.match()->forfeit(*newest->seat, std::nullopt);
    rooms.publish(solo);
  }
}

}  // namespace rowduel::server
