// This part of RoomDirectory moves people into and out of rooms.
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "proto/text.hpp"
#include "server/lobby/rooms/room_directory.hpp"
#include "server/lobby/rooms/room_requests.hpp"
#include "server/records/refusals.hpp"

namespace rowduel::server {

namespace {

proto::Error no_new_matches() {
  return {proto::ErrorCode::draining, "The server is shutting down, and starts no new matches."};
}

proto::Error removed_from(const Room& room) {
  return {proto::ErrorCode::removed,
          fmt::format("The maker of room \"{}\" has removed you.", room.name())};
}

RoomOptions options_of(const Member& maker, const proto::Join& join, const Entropy& entropy) {
  const Rules rules = join.rules.challenge ? challenge_rules() : join.rules;
  RoomOptions options{join.room.value_or(""), rules, "", join.winner_stays, maker.address};
  if (join.room && join.password)
    options.password_hash = salted_hash_of_password(join.password, draw_hex(entropy));
  // Whoever plays alone and names no room has invited nobody. A pass that is given is from an
  // earlier room, which a player and their bot are making again.
  if (join.reserve || join.seat_pass || (!join.room && objective_of(rules).is_solo()))
    options.seat_pass = join.seat_pass ? *join.seat_pass : draw_hex(entropy);
  return options;
}

proto::Error game_is_reserved(const Room& room) {
  return {
      proto::ErrorCode::room_full,
      fmt::format("Room \"{}\" is another player's own game. You can still watch it.", room.name()),
      proto::Cause::seats_reserved};
}

proto::Error room_name_taken(const Room& room) {
  return {proto::ErrorCode::not_allowed,
          fmt::format("There is already a room \"{}\". Choose another name.", room.name()),
          proto::Cause::room_name_taken};
}

/// Returns whether everyone in the room has only ever watched, and it waits for nobody.
bool has_only_spectators(const Room& room) {
  return room.policy().is_open_to_all() && room.absentees().empty() &&
         std::ranges::none_of(room.seating().everyone(), &Member::has_taken_part);
}

/// Someone may make a room afresh if it is open only for their own sake, after they dropped.
bool is_kept_only_for(const Member& member, const Room& room) {
  const auto is_no_obstacle = [&](const Member* other) {
    return !other->has_taken_part ||
           (other->link == nullptr && is_place_of(place_of(*other), member));
  };
  const auto is_theirs = [&](const Absentees::Entry& absentee) {
    return is_place_of(absentee.place, member);
  };
  return room.policy().is_open_to_all() && !room.is_running() &&
         std::ranges::all_of(room.seating().everyone(), is_no_obstacle) &&
         std::ranges::all_of(room.absentees().entries(), is_theirs);
}

/// A client that joins again, in place of resuming, is known by its player, or as a guest by its
/// name and address. A reserved seat goes by the player alone, and can be taken back in the middle
/// of its match.
Member* earlier_connection_of(const Member& member, const Room& room) {
  for (Member* other : room.seating().everyone()) {
    if (other->link != nullptr || other->player != member.player) continue;
    if (other->seat && !room.policy().is_open_to_all()) return other;
    const bool is_same =
        other->name == member.name && (!member.player.empty() || other->address == member.address);
    if (is_same && !(other->seat && room.is_running())) return other;
  }
  return nullptr;
}

bool is_expected_in(const Room& room, const Member& member) {
  return room.absentees().find(member) != nullptr || earlier_connection_of(member, room) != nullptr;
}

}  // namespace

proto::Error no_such_room(const std::string& name) {
  return {proto::ErrorCode::no_such_room, fmt::format("There is no room \"{}\".", name)};
}

proto::Error room_was_closed() {
  return {proto::ErrorCode::removed, "The organiser has closed this room.",
          proto::Cause::room_closed};
}

Refusal RoomDirectory::join(Member& member, const proto::Join& join) {
  if (member.room != nullptr || member.follows_tv) {
    return proto::Error{proto::ErrorCode::bad_message, "Send \"leave\" before joining again."};
  }
  if (member.is_unapproved) {
    // It is a bot with no key, which may play only in the game of whoever gave it the pass.
    const Room* game = join.room ? find(*join.room) : nullptr;
    if (game == nullptr || !join.seat_pass || game->options().seat_pass != join.seat_pass)
      return approval_needs_key();
  }
  const bool is_player = join.as == proto::Role::player;
  if (is_player && is_draining()) return no_new_matches();
  member.is_paced = join.paced;
  if (!join.room && is_player) return join_quick_match(member, join);
  if (!join.room) {
    tv_.add(member, now_);
    return std::nullopt;
  }

  const auto retired = retired_names_.find(proto::name_key(*join.room));
  if (retired != retired_names_.end() && now_ < retired->second) return room_was_closed();
  Room* room = find(*join.room);
  if (is_player && (room == nullptr || has_only_spectators(*room)))
    return make_room(member, join, room);
  if (room == nullptr) return no_such_room(*join.room);
  if (is_player && join.create)
    return is_kept_only_for(member, *room) ? make_room(member, join, room) : room_name_taken(*room);
  if (Refusal refusal = passwords_.check("This room", room->options().password_hash, join.password,
                                         member.address, now_))
    return refusal;
  if (room->is_banned(member, bans_)) return removed_from(*room);
  if (room->is_kept_back() &&
      (!is_player || !(room->seat_for(member, std::nullopt) || is_expected_in(*room, member))))
    return room->why_kept_back();
  if (is_player && room->is_own_game() && join.seat_pass != room->options().seat_pass &&
      !is_expected_in(*room, member))
    return game_is_reserved(*room);
  return enter(member, *room, join);
}

Refusal RoomDirectory::join_quick_match(Member& member, const proto::Join& join) {
  Room* earlier = join.back_to ? find(*join.back_to) : nullptr;
  if (earlier != nullptr && !earlier->is_locked() && !earlier->is_banned(member, bans_) &&
      is_expected_in(*earlier, member)) {
    // Unless the winner stays on, a line in a full room might never move.
    if (earlier->options().winner_stays || earlier->seat_for(member, join.seat) ||
        earlier_connection_of(member, *earlier) != nullptr)
      return enter(member, *earlier, join);
    earlier->stop_waiting_for(member);
  }
  if (lacks_seed_for(join.rules)) {
    return proto::Error{proto::ErrorCode::unavailable,
                        "There is no challenge just now, since the records cannot be read."};
  }
  const RoomOptions options = options_of(member, join, entropy());
  if (!options.seat_pass) {
    if (Room* room = quick_match_.room_for(member)) return enter(member, *room, join);
    if (Room* room = quick_match_.queue_for(member)) return enter(member, *room, {.queue = true});
  }
  limit_waiting_rooms_of(member);
  if (Refusal refusal = make_space_for_room(member.address)) return refusal;
  return enter(member, *open_quick_match(options), join);
}

/// The spectators of a deserted room of that name move to the new one, if they may.
Refusal RoomDirectory::make_room(Member& maker, const proto::Join& join, Room* deserted) {
  if (join.rules.challenge) {
    return proto::Error{proto::ErrorCode::bad_rules,
                        "The challenge takes no \"room\", since nobody else can enter it."};
  }
  const RoomOptions options = options_of(maker, join, entropy());
  if (deserted != nullptr && deserted->deserted_at() != never)
    give_up_waiting(*std::exchange(deserted, nullptr), nullptr);
  limit_waiting_rooms_of(maker);
  if (Refusal refusal = make_space_for_room(maker.address)) return refusal;
  std::vector<Member*> spectators;
  if (deserted != nullptr) {
    const bool has_same_password =
        deserted->is_locked() &&
        is_hash_of_password(deserted->options().password_hash, join.password);
    const bool is_locked_anew = !options.password_hash.empty() && !has_same_password;
    for (Member* spectator : deserted->seating().everyone()) {
      if (spectator->follows_tv) continue;
      deserted->drop_spectator(*spectator);
      if (spectator->link == nullptr) {
        on_release_(*spectator, std::nullopt);
      } else if (is_locked_anew) {
        send_out(*spectator, {proto::ErrorCode::bad_password, "This room now needs a password.",
                              proto::Cause::password_needed});
      } else {
        spectators.push_back(spectator);
      }
    }
    close(*deserted);
  }
  Room& room = *open(options);
  Refusal refusal = enter(maker, room, join);
  for (Member* spectator : spectators) room.add(*spectator, std::nullopt);
  room.publish();
  return refusal;
}

Refusal RoomDirectory::enter(Member& member, Room& room, const proto::Join& join) {
  room.update(now_);
  const bool is_player = join.as == proto::Role::player;
  Member* earlier = is_player ? earlier_connection_of(member, room) : nullptr;
  const bool needs_place = is_player && earlier == nullptr;
  const std::optional<Seat> seat = needs_place ? room.seat_for(member, join.seat) : std::nullopt;
  // Someone whose seat was given away while they were cut off is not turned away from their room.
  const auto may_queue = [&] {
    return join.queue || room.has_seat_to_give() || room.absentees().find(member) != nullptr;
  };
  if (needs_place && !seat && (!may_queue() || check_queue(room))) {
    room.publish();
    return proto::Error{proto::ErrorCode::room_full,
                        fmt::format("Room \"{}\" is full. You can still watch it.", room.name())};
  }

  if (seat)
    spdlog::info("room \"{}\": \"{}\" joined, from {}", room.name(), member.name, member.address);
  room.add(member, seat);
  if (needs_place && !seat) room.enqueue(member);
  if (earlier != nullptr) {
    room.hand_over(*earlier, member);
    room.drop_spectator(*earlier);
    on_release_(*earlier, std::nullopt);
    room.update(now_);
  }
  room.publish();
  return std::nullopt;
}

Refusal RoomDirectory::ready(Member& member) {
  if (!member.seat) return not_a_player();
  if (is_draining()) return no_new_matches();
  // Two who named no room, and whose opponents have both left, are paired afresh.
  const Room& own = *member.room;
  if (own.policy().seat_for(member, own.seating()) && quick_match_.has(own)) {
    if (Room* room = quick_match_.room_for(member)) move_to_seat(member, *room);
  }
  member.room->ready(*member.seat);
  return std::nullopt;
}

void RoomDirectory::move_to_seat(Member& player, Room& room) {
  leave(player);
  enter(player, room, {});
}

void RoomDirectory::pair_ready_players() {
  while (const auto pair = is_draining() ? std::nullopt : quick_match_.next_pair(now_)) {
    auto [first, second] = *pair;
    const auto can_host = [this](const Member& host, const Member& guest) {
      return host.room->policy().seat_for(guest, host.room->seating()) &&
             !host.room->is_banned(guest, bans_);
    };
    if (!can_host(*first, *second)) std::swap(first, second);
    Room* room = first->room;
    if (!can_host(*first, *second)) {
      Rules rules = room->rules();
      rules.handicap = {rules.handicap[*first->seat],
                        second->room->rules().handicap[*second->seat]};
      room = open_quick_match({.rules = rules});
      if (room == nullptr) return;
      move_to_seat(*first, *room);
    }
    move_to_seat(*second, *room);
    for (const Member* player : room->seating().players()) room->ready(*player->seat);
    room->publish();
  }
}

Refusal RoomDirectory::remove(const Member& maker, std::int64_t id) {
  Room& room = *maker.room;
  const std::vector<Member*> members = room.seating().everyone();
  const auto found = std::ranges::find(members, id, &Member::id);
  if (found == members.end() || *found == &maker || (*found)->name.empty()) {
    return proto::Error{proto::ErrorCode::not_found,
                        fmt::format("Nobody else here has the id {}.", id)};
  }
  Member& member = **found;
  // Otherwise a maker could win by removing the opponent.
  if (member.seat && room.is_running()) {
    return proto::Error{proto::ErrorCode::not_allowed,
                        "A player can be removed only between matches.",
                        proto::Cause::match_running};
  }

  spdlog::info("room \"{}\": \"{}\" removed \"{}\"", room.name(), maker.name, member.name);
  const Ban ban = bans_.ban_for(member);
  room.ban(member, ban);
  quick_match_.keep_apart(maker, ban);
  send_away(member, removed_from(room));
  return std::nullopt;
}

void RoomDirectory::send_away(Member& member, const proto::Error& why) {
  send_out(member, why);
  Room* room = member.room;
  if (room != nullptr) room->update(now_);
  if (member.seat && room->is_running()) {
    room->match()->forfeit(*member.seat, proto::Forfeit::removed);
    member.is_leaving = true;
    return publish(*room);
  }
  leave(member);
  member.link == nullptr ? on_release_(member, std::nullopt) : member.send(proto::Left{});
}

void RoomDirectory::send_out(Member& member, const proto::Error& why) {
  member.sent_out_for = why;
  member.send(why);
  if (member.link != nullptr && proto::closes_connection(why.code)) member.link->close();
}

void RoomDirectory::leave(Member& member) {
  Room* room = member.room;
  if (room != nullptr) room->remove(member);
  if (member.follows_tv) tv_.remove(member);
  if (room != nullptr) publish(*room);
}

}  // namespace rowduel::server
