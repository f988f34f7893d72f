#include "server/lobby/lobby.hpp"

#include <spdlog/spdlog.h>

#include "proto/text.hpp"

namespace rowduel::server {
namespace {

using proto::Error;
using proto::ErrorCode;

Error not_a_player() {
  return {ErrorCode::not_a_player, "Only a player with a seat can do that."};
}

}  // namespace

Member* Lobby::member_on(const Link& link) const {
  const auto found = by_link_.find(&link);
  return found == by_link_.end() ? nullptr : found->second;
}

void Lobby::update(Tick now) {
  now_ = now;
  for (auto next = rooms_.begin(); next != rooms_.end();) {
    Room& room = (next++)->second;
    if (room.next_deadline() > now) continue;
    room.update(now);
    tidy(room);
  }
  audience_.update(rooms_, now);
}

void Lobby::hear(const Link& link, Tick now) {
  now_ = now;
  Member* member = member_on(link);
  if (member == nullptr) return;
  member->last_heard = now;
  if (member->room != nullptr) member->room->update(now);
}

void Lobby::finish(const Link& link) {
  const Member* member = member_on(link);
  if (member != nullptr && member->room != nullptr) tidy(*member->room);
}

Lobby::Refusal Lobby::receive(Link& link, const proto::ClientMessage& message) {
  Member* member = member_on(link);
  if (member == nullptr) {
    if (const auto* hello = std::get_if<proto::Hello>(&message)) return greet(link, *hello);
    return Error{ErrorCode::bad_message, "The first message must be \"hello\"."};
  }
  // Answers keep the order of their requests, and a match's end is told before the next begins.
  const bool may_share_patch = std::holds_alternative<proto::Input>(message) ||
                               std::holds_alternative<proto::Advance>(message);
  if (!may_share_patch) finish(link);
  return std::visit([&](const auto& typed) { return this->handle(*member, typed); }, message);
}

void Lobby::disconnect(const Link& link, Tick now) {
  now_ = now;
  Member* member = member_on(link);
  if (member == nullptr) return;
  by_link_.erase(&link);
  member->link = nullptr;
  if (member->seat) {
    spdlog::info("room \"{}\": \"{}\" disconnected", member->room->name(), member->name);
    member->room->update(now);
    tidy(*member->room);
  } else {
    leave_room(*member);
    members_.erase(std::string(member->token));
  }
}

Lobby::Refusal Lobby::greet(Link& link, const proto::Hello& hello) {
  if (hello.resume) return resume(link, *hello.resume);
  if (!hello.name) return Error{ErrorCode::bad_message, "\"name\" is missing."};

  const std::string token = draw_hex(entropy_) + draw_hex(entropy_);
  Member& member = members_[token] = {*hello.name, token, hello.bot, now_, &link};
  by_link_[&link] = &member;
  link.send(proto::Welcome{.token = token});
  return std::nullopt;
}

Lobby::Refusal Lobby::resume(Link& link, const std::string& token) {
  const auto found = members_.find(token);
  if (found == members_.end()) {
    return Error{ErrorCode::bad_token, "No seat is kept for that token. The match may be over."};
  }
  Member& member = found->second;
  if (member.link != nullptr) {
    member.send(Error{ErrorCode::replaced, "This player has connected again from elsewhere."});
    member.link->close();
    by_link_.erase(member.link);
  }
  member.link = &link;
  member.last_heard = now_;
  by_link_[&link] = &member;
  link.send(proto::Welcome{.token = token});
  if (member.room != nullptr) {
    spdlog::info("room \"{}\": \"{}\" is back, from {}", member.room->name(), member.name,
                 link.address());
    member.room->update(now_);
    member.room->welcome_back(member);
  }
  return std::nullopt;
}

Lobby::Refusal Lobby::handle(Member& /*member*/, const proto::Hello& /*hello*/) {
  return Error{ErrorCode::bad_message, "This connection has already said \"hello\"."};
}

Lobby::Refusal Lobby::handle(Member& member, const proto::Join& join) {
  if (member.room != nullptr || member.follows) {
    return Error{ErrorCode::bad_message, "Send \"leave\" before joining again."};
  }
  const auto found = join.room ? rooms_.find(proto::name_key(*join.room)) : rooms_.end();
  Room* room = found == rooms_.end() ? nullptr : &found->second;

  if (join.as == proto::Role::spectator) {
    if (!join.room) {
      audience_.add(member, rooms_, now_);
      return std::nullopt;
    }
    if (room == nullptr) {
      return Error{ErrorCode::no_such_room, fmt::format("There is no room \"{}\".", *join.room)};
    }
    room->update(now_);
    room->add_spectator(member);
    return std::nullopt;
  }

  if (room == nullptr) {
    room = join.room ? &open_room(*join.room, join.rules) : &room_to_pair_in(join.rules);
  }
  const std::optional<Seat> seat = room->free_seat();
  if (!seat) {
    return Error{ErrorCode::room_full,
                 fmt::format("Room \"{}\" is full. You can still watch it.", room->name())};
  }
  member.is_paced = join.paced;
  take_seat(member, *room, *seat);
  return std::nullopt;
}

void Lobby::take_seat(Member& member, Room& room, Seat seat) const {
  spdlog::info("room \"{}\": \"{}\" joined, from {}", room.name(), member.name,
               member.link->address());
  room.update(now_);
  room.add_player(member, seat);
}

Lobby::Refusal Lobby::handle(Member& member, const proto::Leave& /*leave*/) {
  if (member.seat) spdlog::info("room \"{}\": \"{}\" left", member.room->name(), member.name);
  leave_room(member);
  member.send(proto::Left{});
  return std::nullopt;
}

Lobby::Refusal Lobby::handle(Member& member, const proto::ListRooms& /*list*/) const {
  proto::Rooms list;
  for (const auto& [key, room] : rooms_) {
    if (list.rooms.size() == proto::max_listed_rooms) break;
    list.rooms.push_back(room.summary());
  }
  member.send(list);
  return std::nullopt;
}

Lobby::Refusal Lobby::handle(Member& member, const proto::Ready& /*ready*/) {
  if (!member.seat) return not_a_player();
  // Two who named no room, and whose opponents have both left, are paired afresh.
  if (member.room->free_seat() && std::ranges::count(pairing_rooms_, member.room) > 0) {
    if (Room* room = room_awaiting_opponent(member.room)) {
      leave_room(member);
      take_seat(member, *room, *room->free_seat());
    }
  }
  member.room->ready(*member.seat);
  member.room->publish();
  return std::nullopt;
}

Lobby::Refusal Lobby::handle(Member& member, const proto::Input& input) {
  if (!member.seat) return not_a_player();
  if (member.room->play(*member.seat, input)) return std::nullopt;
  return Error{ErrorCode::bad_message,
               fmt::format("\"seq\" must grow through a match, and {} does not.", input.seq)};
}

Lobby::Refusal Lobby::handle(Member& member, const proto::Advance& advance) {
  if (!member.seat) return not_a_player();
  member.room->advance(*member.seat, advance.tick);
  return std::nullopt;
}

Lobby::Refusal Lobby::handle(Member& member, const proto::Pause& pause) {
  if (!member.seat) return not_a_player();
  member.room->ask_pause(*member.seat, pause.on);
  member.room->publish();
  return std::nullopt;
}

Lobby::Refusal Lobby::handle(Member& member, const proto::Ping& ping) {
  proto::Pong pong{ping.id};
  if (member.room != nullptr && member.room->phase() == proto::Phase::playing) {
    pong.tick = member.room->referee()->round().tick();
  }
  member.send(pong);
  return std::nullopt;
}

Lobby::Refusal Lobby::handle(Member& /*member*/, const proto::Pong& /*pong*/) {
  return std::nullopt;
}

Room& Lobby::open_room(const std::string& name, const Rules& rules) {
  return rooms_.try_emplace(proto::name_key(name), name, rules, entropy_).first->second;
}

Room* Lobby::room_awaiting_opponent(const Room* except) const {
  for (Room* room : pairing_rooms_) {
    if (room != except && room->free_seat() && !room->players().empty()) return room;
  }
  return nullptr;
}

Room& Lobby::room_to_pair_in(const Rules& rules) {
  if (Room* room = rules.players == 2 ? room_awaiting_opponent(nullptr) : nullptr) return *room;
  std::string name;
  while (name.empty() || rooms_.contains(name)) name = fmt::format("match-{}", ++unnamed_rooms_);
  Room& room = open_room(name, rules);
  if (rules.players == 2) pairing_rooms_.push_back(&room);
  return room;
}

void Lobby::leave_room(Member& member) {
  Room* room = member.room;
  if (room != nullptr) {
    room->update(now_);
    room->remove(member);
  }
  if (member.follows) audience_.remove(member);
  if (room != nullptr) tidy(*room);
}

/// Publishes a room, frees the seats that are no longer kept, and closes it if it is deserted.
void Lobby::tidy(Room& room) {
  room.publish();
  if (room.is_running()) return;
  for (Member* player : room.players()) {
    if (player->link != nullptr) continue;
    room.remove(*player);
    members_.erase(std::string(player->token));
  }
  if (!room.is_deserted()) return;
  audience_.leave(room);
  std::erase(pairing_rooms_, &room);
  rooms_.erase(proto::name_key(room.name()));
}

}  // namespace rowduel::server
