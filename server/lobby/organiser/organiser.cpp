#include "server/lobby/organiser/organiser.hpp"

#include <algorithm>

#include "proto/text.hpp"

namespace rowduel::server {
namespace {

using Act = proto::Organise::Action;
using Doing = proto::PersonEntry::Doing;
using proto::Error;
using proto::ErrorCode;

std::string subject_of(const proto::Organise& request) {
  std::string subject = request.name.value_or(
      request.room.value_or(request.match.value_or(request.text.value_or(""))));
  if (request.shows && !request.room) subject = proto::name_of(*request.shows);
  if (request.to) subject += " → " + *request.to;
  return request.position ? fmt::format("{} → {}", subject, *request.position) : subject;
}

proto::PersonEntry entry_for(const Member& member) {
  proto::PersonEntry entry{.name = member.name,
                           .address = member.address,
                           .connected = member.link != nullptr,
                           .guest = member.key_hash.empty(),
                           .bot = member.is_bot};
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

void Organiser::restore(const std::vector<Restriction>& restrictions) {
  const std::vector<Restriction> newer = std::exchange(restrictions_, {}).all();
  for (const auto* list : {&restrictions, &newer}) {
    for (const Restriction& restriction : *list) restrictions_.add(restriction);
  }
  has_restored_ = true;
  if (!newer.empty()) save_restrictions([](const Refusal&) {});
}

void Organiser::update() {
  if (tv_shows_ == proto::TvShows::room && rooms_.tv().held_room() == nullptr)
    show_on_tv(proto::TvShows::automatic);
}

Refusal Organiser::check_ban(const Member& member) const {
  if (member.is_organiser || !restrictions_.applies(Restriction::Kind::ban, member)) return {};
  return Error{ErrorCode::removed, "The organiser has banned you from this server.",
               proto::Cause::banned};
}

Refusal Organiser::check_chat(const Member& member) const {
  if (is_chat_hidden_)
    return Error{ErrorCode::not_allowed, "The organiser has turned chat off.",
                 proto::Cause::chat_hidden};
  if (!restrictions_.applies(Restriction::Kind::mute, member)) return std::nullopt;
  return Error{ErrorCode::not_allowed, "The organiser has muted you.", proto::Cause::muted};
}

void Organiser::greet_viewer(const Member& viewer) const {
  if (tv_shows_ != proto::TvShows::automatic && viewer.takes_notices())
    viewer.send(proto::Tv{tv_shows_});
}

proto::OrganiserStatus Organiser::status() const {
  const Room* held = rooms_.tv().held_room();
  return {restrictions_.names(Restriction::Kind::ban),
          restrictions_.names(Restriction::Kind::mute),
          is_chat_hidden_,
          tv_shows_,
          held != nullptr ? std::optional(held->name()) : std::nullopt,
          log_.latest()};
}

void Organiser::handle(const Member& /*organiser*/, const proto::ListPeople& request,
                       const Answer& answer) const {
  std::map<std::string, proto::PersonEntry> people;
  for (const auto& [token, member] : members_) {
    if (member.name.empty() ||
        (member.is_organiser && member.key_hash.empty() && member.room == nullptr))
      continue;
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
  const Done done = [this, request, answer, address = organiser.address](const Refusal& refusal) {
    if (refusal) return answer(*refusal);
    if (request.action == Act::status) return answer(status());
    // Only then, so that a crash cannot lose the record of what was confirmed.
    log_.note(address, proto::name_of(request.action), subject_of(request),
              [this, answer] { answer(status()); });
  };
  switch (request.action) {
    case Act::mute:
    case Act::remove:
    case Act::ban:
    case Act::rename:
    case Act::give_name: return find_person(request, done);
    case Act::unmute:
    case Act::unban: {
      if (!request.name) return done(missing_key("name"));
      const bool is_ban = request.action == Act::unban;
      if (restrictions_.lift(is_ban ? Restriction::Kind::ban : Restriction::Kind::mute,
                             *request.name))
        return save_restrictions(done);
      return done(Error{ErrorCode::not_found, fmt::format("\"{}\" is not {}.", *request.name,
                                                          is_ban ? "banned" : "muted")});
    }
    case Act::void_match:
      if (!request.match) return done(missing_key("match"));
      return with_store(
          [id = *request.match](RecordStore& store) { return store.void_match(id); }, done,
          [done](bool was_found) {
            done(was_found ? Refusal()
                           : Error{ErrorCode::not_found, "There is no match with that id."});
          });
    default: return done(act_at_once(request));
  }
}

Refusal Organiser::act_at_once(const proto::Organise& request) {
  switch (request.action) {
    case Act::close_room:
    case Act::hold_queue:
    case Act::release_queue: return change_room(request);
    case Act::skip:
    case Act::move: return move_in_line(request);
    case Act::tv: return choose_tv(request);
    case Act::announce:
      if (!request.text) return missing_key("text");
      for (const auto& [token, member] : members_) {
        member.takes_notices()
            ? member.send(proto::Notice{proto::Notice::Kind::announcement, *request.text})
            : member.send(proto::Said{proto::organiser_name, *request.text});
      }
      break;
    case Act::show_chat: is_chat_hidden_ = false; break;
    case Act::hide_chat:
      is_chat_hidden_ = true;
      for (const auto& [token, member] : members_) {
        if (member.takes_notices()) member.send(proto::Notice{proto::Notice::Kind::chat_hidden});
      }
      break;
    default: break;
  }
  return std::nullopt;
}

Refusal Organiser::change_room(const proto::Organise& request) {
  if (!request.room) return missing_key("room");
  Room* room = rooms_.find(*request.room);
  if (room == nullptr) return no_such_room(*request.room);
  if (room->policy().expects_players()) return belongs_to_tournament();
  room->update(rooms_.now());
  if (request.action != Act::close_room) {
    room->hold_queue(request.action == Act::hold_queue);
    rooms_.publish(*room);
    return std::nullopt;
  }

  // First, so that nobody wins by the other being sent out.
  if (Referee* match = room->match()) match->abandon();
  rooms_.retire(*room);
  const std::string name = room->name();
  for_each_member(
      members_,
      [&](const Member& member) { return member.room != nullptr && member.room->name() == name; },
      [&](Member& member) { rooms_.send_away(member, room_was_closed()); });
  return std::nullopt;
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

Refusal Organiser::choose_tv(const proto::Organise& request) {
  const proto::TvShows shows = request.shows.value_or(proto::TvShows::room);
  Room* room = nullptr;
  if (shows == proto::TvShows::room) {
    if (!request.room) return missing_key(request.shows ? "room" : "shows");
    room = rooms_.find(*request.room);
    if (room == nullptr) return no_such_room(*request.room);
    if (room->is_locked())
      return Error{ErrorCode::not_allowed, "The TV never shows a room that has a password."};
  }
  rooms_.tv().hold(room, rooms_.now());
  show_on_tv(shows);
  return std::nullopt;
}

void Organiser::show_on_tv(proto::TvShows shows) {
  tv_shows_ = shows;
  for (const auto& [token, member] : members_) {
    if (member.name.empty() && member.follows_tv && member.takes_notices())
      member.send(proto::Tv{shows});
  }
}

}  // namespace rowduel::server
