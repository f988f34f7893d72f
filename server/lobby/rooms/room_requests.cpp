#include "server/lobby/rooms/room_requests.hpp"

#include "server/lobby/rooms/room.hpp"

namespace rowduel::server {
namespace {

proto::Error not_allowed(std::string why, std::optional<proto::Cause> cause = {}) {
  return {proto::ErrorCode::not_allowed, std::move(why), cause};
}

proto::Error not_in_a_room() {
  return {proto::ErrorCode::bad_message, "Join a room first."};
}

}  // namespace

proto::Error not_a_player() {
  return {proto::ErrorCode::not_a_player, "Only a player with a seat can do that."};
}

Refusal only_for_maker(const Member& member) {
  if (member.room == nullptr) return not_in_a_room();
  const Room& room = *member.room;
  // A spectator inherits a room whose maker has dropped, unless its seats are reserved.
  const bool may_run_it =
      room.policy().is_open_to_all() && (!room.is_own_game() || member.has_taken_part);
  if (room.seating().maker() == &member && may_run_it) return std::nullopt;
  return not_allowed("Only the room's maker can do that.", proto::Cause::not_the_maker);
}

Refusal check_queue(const Room& room) {
  if (!room.policy().is_open_to_all() || room.is_own_game())
    return not_allowed("The seats in this room are reserved.", proto::Cause::seats_reserved);
  if (room.seating().has_room_in_queue()) return std::nullopt;
  return proto::Error{proto::ErrorCode::room_full, "The line is full.", proto::Cause::queue_full};
}

Refusal ask_room(Member& member, const proto::Input& input) {
  if (!member.seat) return not_a_player();
  Referee* match = member.room->match();
  if (match == nullptr || match->play(*member.seat, input)) return std::nullopt;
  return proto::Error{
      proto::ErrorCode::bad_message,
      fmt::format("\"seq\" must grow through a match, and {} does not.", input.seq)};
}

Refusal ask_room(Member& member, const proto::Advance& advance) {
  if (!member.seat) return not_a_player();
  if (Referee* match = member.room->match()) match->advance(*member.seat, advance.tick);
  return std::nullopt;
}

Refusal ask_room(Member& member, const proto::Pause& pause) {
  if (!member.seat) return not_a_player();
  if (Referee* match = member.room->match()) match->ask_pause(*member.seat, pause.on);
  return std::nullopt;
}

Refusal ask_room(Member& member, const proto::Restart& /*restart*/) {
  if (!member.seat) return not_a_player();
  Room& room = *member.room;
  const Member* opponent = room.seating()[other(*member.seat)].member;
  if ((opponent != nullptr && (!opponent->is_bot || member.is_bot)) ||
      (room.options().tournament && !room.is_trial_room()) || room.seating().waiting_count() > 0) {
    return not_allowed("A match can be restarted only when nobody else plays or waits.");
  }
  if (room.is_trial_room() && !room.policy().allows_match())
    return not_allowed("No new try can begin just now.", proto::Cause::no_more_tries);
  if (!member.restarts.take(member.last_heard))
    return proto::Error{proto::ErrorCode::slow_down, "The game was not restarted: wait a moment."};
  room.restart(*member.seat);
  return std::nullopt;
}

Refusal ask_room(Member& member, const proto::Chat& chat) {
  if (member.room == nullptr) return not_in_a_room();
  if (member.broadcasts.take(member.last_heard) && member.room->say({member.name, chat.text}))
    return {};
  return proto::Error{proto::ErrorCode::slow_down, "That was not sent: chat is going too fast."};
}

Refusal ask_room(Member& member, const proto::Queue& queue) {
  if (member.room == nullptr) return not_in_a_room();
  Room& room = *member.room;
  if (member.follows_tv) return not_allowed("Join the room by its name to wait for a seat.");
  if (!room.policy().is_open_to_all() || room.is_own_game()) return check_queue(room);
  if (!queue.on) {
    if (member.seat && room.is_running())
      return not_allowed("Finish the match, or leave it.", proto::Cause::match_running);
    room.stand_aside(member);
  } else if (!member.seat) {
    if (Refusal refusal = check_queue(room)) return refusal;
    room.enqueue(member);
  }
  return std::nullopt;
}

Refusal ask_room(Member& member, const proto::SetRules& request) {
  Room& room = *member.room;
  if (room.is_running())
    return not_allowed("The rules can change only between matches.", proto::Cause::match_running);
  if (room.rules().challenge || request.rules.challenge) {
    return proto::Error{proto::ErrorCode::bad_rules,
                        "The challenge has a room of its own, whose rules never change."};
  }
  if (request.rules.players != room.rules().players) {
    return proto::Error{proto::ErrorCode::bad_rules,
                        fmt::format("\"rules.players\" must stay {}.", room.rules().players)};
  }
  if (!member.broadcasts.take(member.last_heard)) {
    return proto::Error{proto::ErrorCode::slow_down, "The rules were not changed: wait a moment."};
  }
  member.has_taken_part = true;
  room.change(request.rules, request.winner_stays.value_or(room.options().winner_stays));
  return std::nullopt;
}

Refusal ask_room(Member& member, const proto::Ping& ping) {
  Contact& contact = member.contact;
  contact.is_slow = ping.slow.value_or(contact.is_slow);
  contact.is_hidden = ping.hidden.value_or(contact.is_hidden);
  contact.is_asleep = contact.is_asleep && contact.is_hidden;
  proto::Pong pong{ping.id};
  if (member.room != nullptr && member.room->phase() == proto::Phase::playing) {
    pong.tick = member.room->referee()->round().tick();
  }
  member.send(pong);
  if (member.room != nullptr && (ping.slow || ping.hidden)) member.room->update(member.last_heard);
  return std::nullopt;
}

Refusal ask_room(Member& /*member*/, const proto::Pong& /*pong*/) {
  return std::nullopt;
}

}  // namespace rowduel::server
