#include "server/lobby/organiser/organiser.hpp"

#include <algorithm>

#include "proto/text.hpp"
#include "server/lobby/players/sign_in_code.hpp"

namespace rowduel::server {
namespace {

using Act = proto::Organise::Action;
using Doing = proto::PersonEntry::Doing;
using proto::Error;
using proto::ErrorCode;

std::string subject_of(const proto::Organise& request) {
  std::string subject = request.name.value_or(request.room.value_or(request.text.value_or("")));
  if (request.shows && !request.room) subject = proto::name_of(*request.shows);
  if (request.match) subject = *request.match;
  return request.position ? fmt::format("{} → {}", subject, *request.position) : subject;
}

proto::PersonEntry entry_for(const Member& member) {
  proto::PersonEntry entry{.name = member.name,
                           .address = member.address,
                           .connected = member.link != nullptr,
                           .guest = member.player.empty(),
                           .bot = member.is_bot};
  if (!entry.guest) entry.player = member.player;
  if (member.room == nullptr) return entry;
  entry.room = member.room->name();
  entry.doing = Doing::watching;
  const std::deque<Member*>& queue = member.room->seating().queue();
  if (member.seat) {
    entry.doing = member.room->is_running() ? Doing::playing : Doing::seated;
  } else if (const auto place = std::ranges::find(queue, &member); place != queue.end()) {
    entry.doing = Doing::in_line;
    entry.position = static_cast<int>(place - queue.begin()) + 1;
  }
  return entry;
}

Error belongs_to_tournament() {
  return {ErrorCode::not_allowed,
          "That room is for a tournament's match. Give a walkover, or pause the tournament."};
}

}  // namespace

Refusal Organiser::check_chat(const Member& member) const {
  if (is_chat_hidden())
    return Error{ErrorCode::not_allowed, "The organiser has turned chat off.",
                 proto::Cause::chat_hidden};
  if (member.is_unapproved) return approval_needs_key();
  if (!member.is_muted) return std::nullopt;
  return Error{ErrorCode::not_allowed, "The organiser has muted you.", proto::Cause::muted};
}

void Organiser::answer_with_status(const Answer& answer,
                                   const std::optional<proto::SignInCode>& code) {
  store_queue_.run(
      StoreQueue::Lane::play,
      [present = players_.presence()](RecordStore& store) {
        return store.organiser().status(present);
      },
      [this, answer, code](const Stored<proto::OrganiserStatus>& stored) {
        // Rooms, chat and the TV can still be run while the records cannot be read.
        proto::OrganiserStatus status = stored.value.value_or(proto::OrganiserStatus{});
        status.chat_hidden = is_chat_hidden();
        status.shows = tv_.shows;
        if (const Room* held = rooms_.tv().held_room()) status.room = held->name();
        status.code = code;
        status.house_rules = rooms_.house_rules();
        answer(status);
      });
}

void Organiser::handle(const Member& /*organiser*/, const proto::ListPlayers& request,
                       const Answer& answer) {
  store_queue_.run(
      StoreQueue::Lane::listings,
      [request, present = players_.presence()](RecordStore& store) -> proto::ServerMessage {
        return store.organiser().find_players(request, present);
      },
      answer_when_read(answer));
}

void Organiser::handle(const Member& /*organiser*/, const proto::ListPeople& request,
                       const Answer& answer) const {
  std::map<std::string, proto::PersonEntry> people;
  for (const auto& [token, member] : members_) {
    if (!member.is_participant() || member.shut_out_for) continue;
    const proto::PersonEntry entry = entry_for(member);
    proto::PersonEntry& kept =
        people.try_emplace(proto::name_key(member.name), entry).first->second;
    if (entry.doing > kept.doing) kept = entry;
  }
  proto::People page;
  auto next = std::next(people.begin(), std::min<std::int64_t>(request.from, std::ssize(people)));
  for (; next != people.end() && page.entries.size() < proto::max_listed_people; ++next)
    page.entries.push_back(next->second);
  if (next != people.end()) page.next = request.from + std::ssize(page.entries);
  answer(page);
}

void Organiser::handle(const Member& organiser, const proto::Organise& request,
                       const Answer& answer) {
  // The address is copied, since an action can remove members.
  const std::string address = organiser.address;
  Refusal refusal;
  switch (request.action) {
    case Act::status: return answer_with_status(answer);
    case Act::remove: refusal = remove(request); break;
    case Act::announce: refusal = announce(request); break;
    case Act::hide_chat:
    case Act::show_chat: hide_chat(request.action == Act::hide_chat); break;
    case Act::close_room:
    case Act::hold_queue:
    case Act::release_queue: refusal = change_room(request); break;
    case Act::skip:
    case Act::move: refusal = move_in_line(request); break;
    case Act::tv:
      if (request.match) return show_replay(address, request, answer);
      refusal = choose_tv(request);
      break;
    default: return change_records(organiser, request, answer);
  }
  refusal ? answer(*refusal) : confirm(address, request, answer);
}

void Organiser::confirm(const std::string& address, const proto::Organise& request,
                        const Answer& answer) {
  log_.note(address, proto::name_of(request.action), subject_of(request),
            [this, answer] { answer_with_status(answer); });
}

void Organiser::change_records(const Member& organiser, const proto::Organise& request,
                               const Answer& answer) {
  Order order{request, players_.presence()};
  std::optional<proto::SignInCode> code;
  if (request.action == Act::make_code) {
    code = draw_code(rooms_.entropy(), organisers_code_seconds);
    order.code_hash = hash_of_code(code->text);
    order.code_seconds = code->seconds;
  }
  // A guest who came before the name was in the records needs its id to follow the change.
  const auto give_guests_their_id = [this](const OrderDone& done) {
    const std::string key = proto::name_key(done.name);
    for (auto& [token, member] : members_) {
      if (member.signed_in_as.empty() && member.is_participant() &&
          proto::name_key(member.name) == key)
        member.signed_in_as = done.player;
    }
  };
  players_.change<OrderDone>(
      [order](RecordStore& store) { return store.organiser().carry_out(order); },
      [this, answer, code, action = request.action,
       address = organiser.address](const proto::Checked<OrderDone>& result) {
        if (const auto* refusal = std::get_if<Error>(&result)) return answer(*refusal);
        ActionLog::print(address, proto::name_of(action), std::get<OrderDone>(result).subject);
        for (const std::string& name : std::get<OrderDone>(result).rooms_to_close) {
          if (Room* room = rooms_.find(name)) close_room(*room);
        }
        answer_with_status(answer, code);
      },
      give_guests_their_id);
}

Refusal Organiser::remove(const proto::Organise& request) {
  if (!request.name && !request.player) return missing_key("name");
  const std::string key = proto::name_key(request.name.value_or(""));
  bool was_here = false;
  for_each_member(
      members_,
      [&](const Member& member) {
        return !member.is_organiser && !member.name.empty() &&
               (request.player ? member.player == *request.player
                               : proto::name_key(member.name) == key);
      },
      [&](Member& member) {
        was_here = true;
        players_.forget_chat_of(member);
        players_.send_off(member, {ErrorCode::removed, "The organiser has removed you.",
                                   proto::Cause::sent_away});
      });
  return was_here ? Refusal() : Error{ErrorCode::not_found, "That person is not here."};
}

Refusal Organiser::announce(const proto::Organise& request) {
  if (!request.text) return missing_key("text");
  for (const auto& [token, member] : members_) {
    member.takes_notices()
        ? member.send(proto::Notice{proto::Notice::Kind::announcement, *request.text})
        : member.send(proto::Said{proto::organiser_name, *request.text});
  }
  return std::nullopt;
}

void Organiser::hide_chat(bool is_hidden) {
  chosen_chat_hidden_ = is_hidden;
  // If this fails, so does the line in the log that follows, which warns of it.
  store_queue_.run(
      StoreQueue::Lane::play,
      [is_hidden](RecordStore& store) {
        store.organiser().set_chat_hidden(is_hidden);
        return true;
      },
      [](const Stored<bool>&) {});
  for (const auto& [token, member] : members_) {
    if (is_hidden && member.takes_notices())
      member.send(proto::Notice{proto::Notice::Kind::chat_hidden});
  }
}

Refusal Organiser::change_room(const proto::Organise& request) {
  if (!request.room) return missing_key("room");
  Room* room = rooms_.find(*request.room);
  if (room == nullptr) return no_such_room(*request.room);
  if (room->policy().expects_players()) return belongs_to_tournament();
  if (request.action == Act::close_room) {
    close_room(*room);
  } else {
    room->update(rooms_.now());
    room->hold_queue(request.action == Act::hold_queue);
    rooms_.publish(*room);
  }
  return std::nullopt;
}

void Organiser::close_room(Room& room) {
  room.update(rooms_.now());
  // The match is ended first, so that nobody wins because the other is sent out.
  if (Referee* match = room.match()) match->abandon();
  const std::string name = room.name();
  rooms_.retire(room);
  for_each_member(
      members_,
      [&](const Member& member) { return member.room != nullptr && member.room->name() == name; },
      [&](Member& member) { rooms_.send_away(member, room_was_closed()); });
}

/// To skip someone is to send them to the back, from the line or from their seat.
Refusal Organiser::move_in_line(const proto::Organise& request) {
  if (!request.name) return missing_key("name");
  if (request.action == Act::move && !request.position) return missing_key("position");
  Member* person = member_named(members_, *request.name);
  if (person == nullptr) return nobody_named(*request.name);
  if (entry_for(*person).doing < Doing::in_line)
    return Error{ErrorCode::not_allowed,
                 fmt::format("\"{}\" has no seat and is in no line.", person->name)};

  Room& room = *person->room;
  if (!room.policy().is_open_to_all()) return belongs_to_tournament();
  room.update(rooms_.now());
  if (person->seat && room.is_running())
    return Error{ErrorCode::not_allowed, "A player can be moved only between matches.",
                 proto::Cause::match_running};
  room.move_in_queue(*person,
                     request.action == Act::move ? *request.position - 1 : proto::max_queue_length);
  rooms_.publish(room);
  return std::nullopt;
}

}  // namespace rowduel::server
