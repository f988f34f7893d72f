#include "server/lobby/hall.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "proto/text.hpp"
#include "server/lobby/room_requests.hpp"

namespace rowduel::server {
namespace {

proto::Error no_new_matches() {
  return {proto::ErrorCode::draining, "The server is shutting down, and starts no new matches."};
}

proto::Error removed_from(const Room& room) {
  return {proto::ErrorCode::removed,
          fmt::format("The maker of room \"{}\" has removed you.", room.name())};
}

}  // namespace

Hall::Hall(Entropy entropy, Archive& archive, Doorman& doorman, RoomLimits limits, OnGone on_gone)
    : house_{std::move(entropy), [this](MatchRecord record) { saver_.save(std::move(record)); }},
      saver_(archive, std::bind_front(&Hall::announce, this)),
      doorman_(doorman),
      limits_(limits),
      on_gone_(std::move(on_gone)) {}

const std::string& Hall::list(std::int64_t from) const {
  constexpr std::size_t long_list = 30;
  const std::tuple wanted(now_, rooms_.size(), from);
  if (std::exchange(listed_, wanted) == wanted && rooms_.size() > long_list) return listing_;
  proto::Rooms list;
  auto next = std::next(rooms_.begin(), std::min<std::int64_t>(from, std::ssize(rooms_)));
  for (; next != rooms_.end() && list.entries.size() < proto::max_listed_rooms; ++next) {
    list.entries.push_back(next->second.summary());
  }
  if (next != rooms_.end()) list.next = from + std::ssize(list.entries);
  return listing_ = proto::encode_server(list);
}

void Hall::update() {
  // From the back, since the last takes the place of a room that closes.
  for (std::size_t index = house_.alarms.size(); index-- > 0;) {
    if (house_.alarms[index].at > now_) continue;
    Room& room = *house_.alarms[index].room;
    room.update(now_);
    tidy(room);
  }
  audience_.update(rooms_, now_);
  saver_.update(now_);
}

void Hall::tidy(Room& room, const Member* mover) {
  room.publish(mover);
  if (room.is_running()) return;
  for (Member* player : room.seating().players()) {
    if (player->link != nullptr && !player->is_leaving) continue;
    std::optional<proto::MissedResult> result = room.result_for(*player->seat);
    room.remove(*player);
    room.publish();
    on_gone_(*player, std::move(result));
  }
  if (!room.seating().is_deserted()) return;
  audience_.leave(room);
  std::erase(pairing_rooms_, &room);
  const std::string& address = room.options().opened_from;
  if (--rooms_by_address_[address] == 0) rooms_by_address_.erase(address);
  rooms_.erase(proto::name_key(room.name()));
}

void Hall::announce(const std::string& room_name, const proto::Summary& summary) {
  // A room stays open for the first word on its match, but may be gone by the second.
  const auto found = rooms_.find(proto::name_key(room_name));
  if (found == rooms_.end()) return;
  Room& room = found->second;
  room.update(now_);
  room.announce(summary);
  tidy(room);
}

Refusal Hall::join(Member& member, const proto::Join& join) {
  if (member.room != nullptr || member.follows) {
    return proto::Error{proto::ErrorCode::bad_message, "Send \"leave\" before joining again."};
  }
  const bool is_player = join.as == proto::Role::player;
  if (is_player && house_.is_draining) return no_new_matches();
  member.is_paced = join.paced;
  if (!is_player && !join.room) {
    audience_.add(member, rooms_, now_);
    return std::nullopt;
  }

  Room* room = nullptr;
  if (!join.room) {
    if (join.rules.players == 2) room = room_awaiting(member);
    if (Room* busy =
            room == nullptr && join.rules.players == 2 ? queue_awaiting(member) : nullptr) {
      return enter(member, *busy, {.queue = true});
    }
  } else if (const auto found = rooms_.find(proto::name_key(*join.room)); found != rooms_.end()) {
    room = &found->second;
    if (Refusal refusal = doorman_.check("This room", room->options().password_hash, join.password,
                                         member.link->address(), now_)) {
      return refusal;
    }
    if (room->seating().is_banned(member)) return removed_from(*room);
  } else if (!is_player) {
    return proto::Error{proto::ErrorCode::no_such_room,
                        fmt::format("There is no room \"{}\".", *join.room)};
  }
  if (room == nullptr) {
    if (Refusal refusal = open_room(member.link->address(), join, room)) return refusal;
  }
  return enter(member, *room, join);
}

Refusal Hall::open_room(const std::string& address, const proto::Join& join, Room*& room) {
  if (limits_.in_all != 0 && rooms_.size() >= limits_.in_all) {
    return proto::Error{proto::ErrorCode::server_full,
                        fmt::format("The server has its limit of {} rooms.", limits_.in_all)};
  }
  std::size_t& opened = rooms_by_address_[address];
  if (limits_.per_address != 0 && opened >= limits_.per_address) {
    return proto::Error{proto::ErrorCode::server_full,
                        "Too many rooms were opened from your address."};
  }
  ++opened;
  RoomOptions options{join.room.value_or(""), join.rules,
                      join.room ? hash_of_password(join.password) : "", join.winner_stays, address};
  while (!join.room && (options.name.empty() || rooms_.contains(options.name))) {
    options.name = fmt::format("match-{}", ++unnamed_rooms_);
  }
  room = &rooms_.try_emplace(proto::name_key(options.name), options, house_).first->second;
  if (!join.room && join.rules.players == 2) pairing_rooms_.push_back(room);
  return std::nullopt;
}

Refusal Hall::enter(Member& member, Room& room, const proto::Join& join) {
  room.update(now_);
  const bool is_player = join.as == proto::Role::player;
  const std::optional<Seat> seat = is_player ? room.free_seat() : std::nullopt;
  const bool may_queue = join.queue && room.seating().queue().size() < proto::max_queue_length;
  if (is_player && !seat && !may_queue) {
    room.publish();
    return proto::Error{proto::ErrorCode::room_full,
                        fmt::format("Room \"{}\" is full. You can still watch it.", room.name())};
  }
  admit(member, room, seat);
  if (is_player && !seat) room.enqueue(member);
  room.publish();
  return std::nullopt;
}

void Hall::admit(Member& member, Room& room, std::optional<Seat> seat) const {
  if (seat) {
    spdlog::info("room \"{}\": \"{}\" joined, from {}", room.name(), member.name,
                 member.link->address());
  }
  room.update(now_);
  room.add(member, seat);
}

Room* Hall::room_awaiting(const Member& opponent) const {
  for (Room* room : pairing_rooms_) {
    if (room != opponent.room && room->free_seat() && !room->seating().players().empty() &&
        !room->seating().is_banned(opponent)) {
      return room;
    }
  }
  return nullptr;
}

/// Where a host has chosen winner stays on, everyone who names no room belongs in that one line.
Room* Hall::queue_awaiting(const Member& player) const {
  const auto found = std::ranges::find_if(pairing_rooms_, [&](const Room* room) {
    return room->options().winner_stays && !room->seating().is_banned(player) &&
           room->seating().queue().size() < proto::max_queue_length;
  });
  return found == pairing_rooms_.end() ? nullptr : *found;
}

Refusal Hall::ready(Member& member) {
  if (!member.seat) return not_a_player();
  if (house_.is_draining) return no_new_matches();
  // Two who named no room, and whose opponents have both left, are paired afresh.
  if (member.room->free_seat() && std::ranges::count(pairing_rooms_, member.room) > 0) {
    if (Room* room = room_awaiting(member)) {
      leave(member);
      admit(member, *room, room->free_seat());
      room->publish();
    }
  }
  member.room->ready(*member.seat);
  return std::nullopt;
}

Refusal Hall::remove(const Member& maker, std::int64_t id) {
  if (Refusal refusal = only_for_maker(maker)) return refusal;
  Room& room = *maker.room;
  const std::vector<Member*> members = room.seating().everyone();
  const auto found = std::ranges::find(members, id, &Member::id);
  if (found == members.end() || *found == &maker || (*found)->name.empty()) {
    return proto::Error{proto::ErrorCode::not_found,
                        fmt::format("Nobody else here has the id {}.", id)};
  }
  Member& member = **found;
  // Or a maker could win by removing the opponent.
  if (member.seat && room.is_running()) {
    return proto::Error{proto::ErrorCode::not_allowed,
                        "A player can be removed only between matches."};
  }
  spdlog::info("room \"{}\": \"{}\" removed \"{}\"", room.name(), maker.name, member.name);
  room.ban(member);
  member.send(removed_from(room));
  leave(member);
  member.send(proto::Left{});
  return std::nullopt;
}

void Hall::leave(Member& member) {
  Room* room = member.room;
  if (room != nullptr) room->remove(member);
  if (member.follows) audience_.remove(member);
  if (room != nullptr) tidy(*room);
}

void Hall::abandon_matches() {
  for (auto& [key, room] : rooms_) {
    if (!room.is_running()) continue;
    room.update(now_);
    room.match()->abandon();
    room.publish();
  }
}

}  // namespace rowduel::server
