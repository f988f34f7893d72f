#include "server/lobby/lobby.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/lobby/record_requests.hpp"
#include "server/lobby/room_requests.hpp"

namespace rowduel::server {

using proto::Error;
using proto::ErrorCode;

Lobby::Lobby(Entropy entropy, StoreQueue& store_queue, const LobbyOptions& options)
    : store_queue_(store_queue),
      password_hash_(hash_of_password(options.password)),
      directory_(std::move(entropy), store_queue, passwords_, members_, options.rooms,
                 std::bind_front(&Lobby::release, this)) {}

void Lobby::defer(Link& link, StoreQueue::Lane lane, auto work, auto then) {
  const std::int64_t number = busy_[&link] = ++last_request_number_;
  store_queue_.run(lane, std::move(work),
                   [this, asker = &link, number, then = std::move(then)](const auto& stored) {
                     const auto found = busy_.find(asker);
                     if (found == busy_.end() || found->second != number) return;
                     busy_.erase(found);
                     then(*asker, stored);
                   });
}

void Lobby::answer_from_records(Member& member, StoreQueue::Lane lane, const auto& request) {
  defer(
      *member.link, lane,
      [request, key_hash = member.key_hash](RecordStore& store) {
        return look_up(store, request, key_hash);
      },
      [this](Link& link, const Stored<proto::ServerMessage>& stored) {
        if (!stored.value) return refuse(link, records_unavailable(stored.problem));
        if (const auto* error = std::get_if<Error>(&*stored.value)) return refuse(link, *error);
        link.send(*stored.value);
      });
}

template <class Request>
Refusal Lobby::handle(Member& member, const Request& request) {
  if constexpr (requires { ask_room(member, request); }) {
    return ask_room(member, request);
  } else {
    answer_from_records(member, StoreQueue::Lane::listings, request);
    return std::nullopt;
  }
}

std::size_t Lobby::absent_count() const {
  const Tick now = directory_.now();
  if (std::exchange(absent_.first, now) != now) {
    absent_.second = std::ranges::count_if(members_, [now](const auto& entry) {
      const Member& member = entry.second;
      return member.room != nullptr && member.has_taken_part &&
             (member.link == nullptr || now - member.last_heard >= proto::paced_silence);
    });
  }
  return absent_.second;
}

void Lobby::update(Tick now) {
  directory_.set_time(now);
  directory_.update();
}

void Lobby::hear(const Link& link, Tick now) {
  directory_.set_time(now);
  Member* member = link.member_;
  if (member == nullptr) return;
  member->last_heard = now;
  if (member->room != nullptr) member->room->update(now);
}

void Lobby::finish(const Link& link) {
  const Member* member = link.member_;
  if (member != nullptr && member->room != nullptr) directory_.publish(*member->room, member);
}

Refusal Lobby::receive(Link& link, const proto::ClientMessage& message) {
  Member* member = link.member_;
  if (member == nullptr) {
    if (const auto* hello = std::get_if<proto::Hello>(&message)) return greet(link, *hello);
    return Error{ErrorCode::bad_message, "The first message must be \"hello\"."};
  }
  // A viewer that came with no hello has no name, and may only show that it is still there.
  if (member->name.empty() && !std::holds_alternative<proto::Pong>(message) &&
      !std::holds_alternative<proto::Ping>(message)) {
    return Error{ErrorCode::not_allowed, "This connection only watches. Players connect to /ws."};
  }
  // Answers keep the order of their requests, and a match's end is told before the next begins.
  const bool may_share_patch = std::holds_alternative<proto::Input>(message) ||
                               std::holds_alternative<proto::Advance>(message);
  if (!may_share_patch) finish(link);
  return std::visit([&](const auto& typed) { return this->handle(*member, typed); }, message);
}

void Lobby::refuse(Link& link, const Error& error) {
  const bool closes = proto::closes_connection(error.code);
  spdlog::log(closes ? spdlog::level::info : spdlog::level::debug, "{}: {}: {}", link.address(),
              proto::name_of(error.code), error.message);
  count(error);
  finish(link);
  link.send(error);
  if (!closes) return;
  link.close();
  disconnect(link, directory_.now());
}

void Lobby::disconnect(Link& link, Tick now) {
  directory_.set_time(now);
  busy_.erase(&link);
  Member* member = link.member_;
  if (member == nullptr) return;
  // While it is still here, since the queue may be about to move it.
  if (member->room != nullptr) member->room->update(now);
  link.member_ = nullptr;
  member->link = nullptr;
  member->dropped_at = now;
  const bool has_place =
      member->seat ||
      (member->room != nullptr && std::ranges::count(member->room->seating().queue(), member) > 0);
  if (!has_place) {
    directory_.leave(*member);
    return release(*member);
  }
  Room& room = *member->room;
  spdlog::info("room \"{}\": \"{}\" disconnected", room.name(), member->name);
  room.update(now);
  directory_.publish(room);
}

void Lobby::release(Member& member, std::optional<proto::MissedResult> result) {
  if (member.link == nullptr) {
    if (member.sent_out_for) {
      late_notices_.keep(member.token, *member.sent_out_for);
    } else if (result && !member.is_leaving) {
      late_notices_.keep(member.token, std::move(*result));
    }
    members_.erase(std::string(member.token));
    return;
  }
  member.is_leaving = false;
  busy_.erase(member.link);
  member.send(proto::Left{});
}

Member& Lobby::add_member(Link& link, Member member) {
  member.id = ++last_id_;
  member.token = draw_hex(directory_.entropy()) + draw_hex(directory_.entropy());
  member.last_heard = directory_.now();
  member.link = &link;
  member.address = link.address();
  Member& added = members_[member.token] = member;
  link.member_ = &added;
  return added;
}

Refusal Lobby::check_password(const std::optional<std::string>& password,
                              const std::string& address, Tick now) {
  return passwords_.check("This server", password_hash_, password, address, now);
}

Refusal Lobby::add_viewer(Link& link, const proto::Join& join, proto::Features features, Tick now) {
  directory_.set_time(now);
  Refusal refusal = directory_.join(add_member(link, {.features = std::move(features)}), join);
  if (refusal) disconnect(link, now);
  return refusal;
}

Refusal Lobby::greet(Link& link, const proto::Hello& hello) {
  if (hello.resume) return resume(link, *hello.resume);
  if (!hello.name) return Error{ErrorCode::bad_message, "\"name\" is missing."};
  if (Refusal refusal = check_password(hello.password, link.address(), directory_.now()))
    return refusal;

  const Member guest{.name = *hello.name,
                     .key_hash = hash_of_secret(hello.key),
                     .is_bot = hello.bot,
                     .features = hello.features};
  defer(
      link, StoreQueue::Lane::play,
      [guest](RecordStore& store) { return store.claim_name(guest.name, guest.key_hash); },
      [this, guest](Link& asker, const Stored<bool>& is_free) {
        // Trouble with the disk locks nobody out. The name's owner is checked again for a rating.
        if (!is_free.value) spdlog::warn("a name cannot be checked: {}", is_free.problem);
        if (is_free.value == false) return refuse(asker, name_taken(guest.name));
        asker.send(proto::Welcome{.token = add_member(asker, guest).token,
                                  .problem = saver().problem(),
                                  .features = proto::own_features()});
      });
  return std::nullopt;
}

Refusal Lobby::resume(Link& link, const std::string& token) {
  const auto found = members_.find(token);
  if (found == members_.end() || found->second.is_leaving) {
    return late_notices_.answer_to(token);
  }
  Member& member = found->second;
  if (member.link != nullptr) {
    member.send(Error{ErrorCode::replaced, "This player has connected again from elsewhere."});
    member.link->close();
    member.link->member_ = nullptr;
    busy_.erase(member.link);
  }
  member.link = &link;
  member.last_heard = directory_.now();
  link.member_ = &member;
  member.address = link.address();
  link.send(proto::Welcome{.token = token, .features = proto::own_features()});
  if (member.sent_out_for) return member.sent_out_for;
  if (member.room != nullptr) {
    spdlog::info("room \"{}\": \"{}\" is back, from {}", member.room->name(), member.name,
                 link.address());
    member.room->update(directory_.now());
    member.room->send_snapshot_to(member);
    directory_.publish(*member.room);
  }
  return std::nullopt;
}

Refusal Lobby::handle(Member& /*member*/, const proto::Hello& /*hello*/) {
  return Error{ErrorCode::bad_message, "This connection has already said \"hello\"."};
}

Refusal Lobby::handle(Member& member, const proto::Leave& /*leave*/) {
  if (member.seat) spdlog::info("room \"{}\": \"{}\" left", member.room->name(), member.name);
  if (Referee* match = member.seat ? member.room->match() : nullptr) {
    match->forfeit(*member.seat);
    member.is_leaving = true;
    busy_[member.link] = ++last_request_number_;
  } else {
    directory_.leave(member);
    member.send(proto::Left{});
  }
  return std::nullopt;
}

Refusal Lobby::handle(Member& member, const proto::ListRooms& list) {
  member.write(directory_.list(list.from, member.features));
  return std::nullopt;
}

Refusal Lobby::handle(Member& member, const proto::NameScore& request) {
  if (request.match != member.high_score) {
    return Error{ErrorCode::not_allowed, "Only your own latest high score can be named."};
  }
  answer_from_records(member, StoreQueue::Lane::play, request);
  return std::nullopt;
}

void Lobby::drain(const std::string& message) {
  directory_.drain();
  const std::string line = proto::encode_server(Error{ErrorCode::draining, message});
  for (const auto& [token, member] : members_) member.write(line);
}

void Lobby::abandon_matches(Tick now) {
  directory_.set_time(now);
  directory_.abandon_matches();
}

}  // namespace rowduel::server
