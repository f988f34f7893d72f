#include "server/lobby/lobby.hpp"

#include <spdlog/spdlog.h>

#include <set>
#include <utility>

#include "server/lobby/record_requests.hpp"
#include "server/lobby/rooms/room_requests.hpp"

namespace rowduel::server {

using proto::Error;
using proto::ErrorCode;

namespace {

Refusal check_sender(const Member& member, proto::Sender sender) {
  switch (sender) {
    case proto::Sender::anyone: break;
    case proto::Sender::named:
      if (!member.name.empty()) break;
      return Error{ErrorCode::not_allowed, "This connection has no name, and can only read."};
    case proto::Sender::player:
      if (!member.player.empty()) break;
      return key_needed();
    case proto::Sender::maker: return only_for_maker(member);
    case proto::Sender::organiser:
      if (member.is_organiser) break;
      return Error{ErrorCode::not_allowed, "Only the organiser can do that."};
  }
  return std::nullopt;
}

}  // namespace

Lobby::Lobby(Entropy entropy, StoreQueue& store_queue, const LobbyOptions& options)
    : store_queue_(store_queue),
      password_hash_(hash_of_password(options.password)),
      admin_password_hash_(hash_of_password(options.admin_password)),
      directory_(std::move(entropy), store_queue, passwords_, members_, options.rooms,
                 std::bind_front(&Lobby::release, this)),
      actions_(store_queue),
      tournaments_(directory_, members_, store_queue, actions_, options.runs_tournaments),
      players_(directory_, members_, store_queue, tournaments_),
      organiser_(directory_, members_, store_queue, players_, actions_) {
  directory_.set_absence_allowance(options.absence_allowance);
  directory_.set_house_rules(options.house_rules);
  // This comes first, so that no change is missed between reading the tournaments and following it.
  players_.update();
  if (!admin_password_hash_.empty()) restore();
}

void Lobby::keep_rooms(RoomsPort port) {
  directory_.reopen_stored_rooms(port, std::bind_front(&Lobby::add_absent_member, this));
}

void Lobby::restore() {
  restore_at_ = never;
  const auto read = [](RecordStore& store) {
    return store.tournaments().latest(TournamentDirectory::finished_kept);
  };
  store_queue_.run(StoreQueue::Lane::play, read, [this](const auto& stored) {
    if (!stored.value) {
      restore_at_ = directory_.now() + MatchSaver::retry_interval;
      return;
    }
    tournaments_.restore(*stored.value);
  });
}

std::function<Link*()> Lobby::hold_back(Link& link) {
  const std::int64_t number = busy_[&link] = ++last_request_number_;
  return [this, asker = &link, number]() -> Link* {
    const auto found = busy_.find(asker);
    if (found == busy_.end() || found->second != number) return nullptr;
    busy_.erase(found);
    return asker;
  };
}

Answer Lobby::answer_for(Link& link) {
  return [this, take_link = hold_back(link)](const proto::ServerMessage& message) {
    Link* asker = take_link();
    if (asker == nullptr) return;
    const auto* error = std::get_if<Error>(&message);
    error != nullptr ? refuse(*asker, *error) : asker->send(message);
  };
}

template <class Request>
Refusal Lobby::handle(Member& member, const Request& request) {
  if constexpr (requires { ask_room(member, request); }) {
    return ask_room(member, request);
  } else {
    if constexpr (requires { organiser_.handle(member, request, Answer()); }) {
      organiser_.handle(member, request, answer_for(*member.link));
    } else if constexpr (requires { tournaments_.handle(member, request, Answer()); }) {
      tournaments_.handle(member, request, answer_for(*member.link));
    } else if constexpr (requires { players_.handle(member, request, Answer()); }) {
      players_.handle(member, request, answer_for(*member.link));
    } else {
      const auto read = [request, player = member.player](RecordStore& store) {
        return look_up(store, request, player);
      };
      store_queue_.run(StoreQueue::Lane::listings, read,
                       answer_when_read(answer_for(*member.link)));
    }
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
  grid_.update(now);
  tournaments_.update();
  players_.update();
  organiser_.update();
  if (now >= restore_at_) restore();
}

void Lobby::hear(const Link& link, Tick now) {
  directory_.set_time(now);
  Member* member = link.member_;
  if (member == nullptr) return;
  member->last_heard = now;
  // A link that had stalled by the time of the result would have timed out by now.
  if (now - member->last_result_at > 2 * proto::silence_timeout) member->last_result.reset();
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
    if (const auto* pong = std::get_if<proto::Pong>(&message);
        pong != nullptr && link.resume_check_)
      return finish_resume(link, *pong);
    return Error{ErrorCode::bad_message, "The first message must be \"hello\"."};
  }
  // Answers keep the order of their requests, and a match's end is told before the next begins.
  const bool may_share_patch = std::holds_alternative<proto::Input>(message) ||
                               std::holds_alternative<proto::Advance>(message);
  if (!may_share_patch) finish(link);
  const auto check_and_handle = [&]<class Request>(const Request& request) {
    Refusal refusal = check_sender(*member, Request::sender);
    return refusal ? refusal : this->handle(*member, request);
  };
  return std::visit(check_and_handle, message);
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
  // The room is updated before the member leaves, since the queue may be about to move them.
  if (member->room != nullptr) member->room->update(now);
  link.member_ = nullptr;
  member->dropped_at = std::min(now, member->out_of_reach_at());
  member->link = nullptr;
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
  if (!result) result = std::exchange(member.last_result, std::nullopt);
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

Member& Lobby::add_member(Member member) {
  member.id = ++last_id_;
  member.token = token_prefix_ + draw_hex(directory_.entropy()) + draw_hex(directory_.entropy());
  member.last_heard = directory_.now();
  member.contact.has_heartbeat = proto::has_feature(member.features, proto::feature::heartbeat);
  if (proto::has_feature(member.features, proto::feature::grid)) grid_.add(member);
  return members_[member.token] = member;
}

Member& Lobby::add_member(Link& link, Member member) {
  member.link = &link;
  member.address = link.address();
  link.member_ = &add_member(std::move(member));
  return *link.member_;
}

Member& Lobby::add_absent_member(const KeptPlace& place) {
  return add_member({.name = place.name,
                     .player = place.player,
                     .signed_in_as = place.signed_in_as,
                     .is_bot = place.is_bot,
                     .features = {std::string(proto::feature::kept_places)},
                     .address = place.address,
                     .dropped_at = directory_.now()});
}

Refusal Lobby::check_password(const std::optional<std::string>& password,
                              const std::string& address, Tick now) {
  return passwords_.check("This server", password_hash_, password, address, now);
}

Refusal Lobby::check_admin_password(const std::optional<std::string>& password,
                                    const std::string& address, Tick now) {
  if (admin_password_hash_.empty()) {
    return proto::Error{proto::ErrorCode::bad_password, "This server has no organiser.",
                        proto::Cause::password_wrong};
  }
  return admin_passwords_.check("The organiser", admin_password_hash_, password, address, now);
}

Attendance Lobby::attendance() const {
  std::set<std::string> players;
  for (const auto& [token, member] : members_) {
    if (member.link != nullptr && !member.name.empty() && !member.is_bot && !member.is_organiser)
      players.insert(member.name);
  }
  Attendance found{member_count(), players.size()};
  for (const auto& [key, room] : rooms()) {
    if (!room.is_running()) continue;
    std::vector<std::string>& names = found.matches.emplace_back();
    for (const Member* player : room.seating().players()) names.push_back(player->name);
  }
  return found;
}

Refusal Lobby::add_viewer(Link& link, const proto::Join& join, proto::Features features, Tick now) {
  directory_.set_time(now);
  Member& viewer = add_member(link, {.features = std::move(features)});
  if (Refusal refusal = directory_.join(viewer, join)) {
    disconnect(link, now);
    return refusal;
  }
  if (!join.room) organiser_.greet_viewer(viewer);
  tournaments_.tell_news(viewer);
  return std::nullopt;
}

Refusal Lobby::handle(Member& /*member*/, const proto::Hello& /*hello*/) {
  return Error{ErrorCode::bad_message, "This connection has already said \"hello\"."};
}

Refusal Lobby::handle(Member& member, const proto::Chat& chat) {
  if (Refusal refusal = organiser_.check_chat(member)) return refusal;
  return ask_room(member, chat);
}

Refusal Lobby::handle(Member& member, const proto::Leave& /*leave*/) {
  if (member.seat) spdlog::info("room \"{}\": \"{}\" left", member.room->name(), member.name);
  if (Referee* match = member.seat ? member.room->match() : nullptr) {
    match->forfeit(*member.seat, proto::Forfeit::left);
    member.is_leaving = true;
    busy_[member.link] = ++last_request_number_;
  } else {
    directory_.leave(member);
    member.send(proto::Left{});
  }
  return std::nullopt;
}

Refusal Lobby::handle(Member& member, const proto::ListRooms& list) {
  member.write(directory_.list(list.from));
  return std::nullopt;
}

Refusal Lobby::handle(Member& member, const proto::NameScore& request) {
  if (request.match != member.high_score) {
    return Error{ErrorCode::not_allowed, "Only your own latest high score can be named."};
  }
  if (Refusal refusal = check_not_reserved(request.name)) return refusal;
  // This is limited because each new name is stored permanently.
  if (!member.score_names.take(member.last_heard))
    return Error{ErrorCode::slow_down, "The score was not renamed: wait a moment."};
  const auto name = [request,
                     credential = member.credential](RecordStore& store) -> proto::ServerMessage {
    if (auto table = store.name_score(request, credential)) return std::move(*table);
    return name_taken(request.name);
  };
  store_queue_.run(StoreQueue::Lane::play, name, answer_when_read(answer_for(*member.link)));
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
