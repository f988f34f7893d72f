#include "server/lobby/rooms/room_directory.hpp"

#include <fmt/format.h>

#include "proto/text.hpp"

namespace rowduel::server {

RoomDirectory::RoomDirectory(Entropy entropy, StoreQueue& store_queue, PasswordCheck& passwords,
                             const Members& members, RoomLimits limits, OnRelease on_release)
    : context_{std::move(entropy)},
      saver_(store_queue, std::bind_front(&RoomDirectory::announce, this)),
      passwords_(passwords),
      bans_(members),
      limits_(limits),
      on_release_(std::move(on_release)) {
  context_.on_match_finished = {[this](const MatchFinished& event) { saver_.save(event.record); },
                                [this](const MatchFinished& event) { tv_.note(event, now_); }};
}

const std::string& RoomDirectory::list(std::int64_t from) const {
  constexpr std::size_t long_list = 30;
  const std::tuple wanted(now_, rooms_.size(), from);
  if (std::exchange(listed_, wanted) == wanted && rooms_.size() > long_list) return listing_;
  proto::Rooms list;
  auto next = std::next(rooms_.begin(), std::min<std::int64_t>(from, std::ssize(rooms_)));
  for (; next != rooms_.end() && list.entries.size() < proto::max_listed_rooms; ++next, ++from)
    list.entries.push_back(next->second.summary());
  if (next != rooms_.end()) list.next = from;
  return listing_ = proto::encode_server(list);
}

void RoomDirectory::update() {
  // From the back, since the last takes the place of a room that closes.
  for (std::size_t index = context_.timers.size(); index-- > 0;) {
    if (context_.timers[index].at > now_) continue;
    Room& room = *context_.timers[index].room;
    room.update(now_);
    publish(room);
  }
  if (now_ >= next_pairing_) {
    next_pairing_ = now_ + ticks_per_second / 4;
    pair_ready_players();
  }
  tv_.update(now_);
  saver_.update(now_);
}

void RoomDirectory::publish(Room& room, const Member* mover) {
  room.publish(mover);
  while (Member* member = room.member_to_release()) {
    std::optional<proto::MissedResult> result = room.result_for(*member);
    room.remove(*member);
    room.publish();
    on_release_(*member, std::move(result));
  }
  if (room.seating().is_empty() && !room.policy().expects_players()) close(room);
}

Refusal RoomDirectory::check_room_limits(const std::string& address) const {
  const auto refuse = [](std::string message) {
    return proto::Error{proto::ErrorCode::server_full, std::move(message),
                        proto::Cause::too_many_rooms};
  };
  if (limits_.in_all != 0 && rooms_.size() >= limits_.in_all) {
    return refuse(fmt::format("The server has its limit of {} rooms.", limits_.in_all));
  }
  const auto opened = rooms_by_address_.find(address);
  if (limits_.per_address != 0 && !address.empty() && opened != rooms_by_address_.end() &&
      opened->second >= limits_.per_address) {
    return refuse("Too many rooms were opened from your address.");
  }
  return std::nullopt;
}

Room* RoomDirectory::open(const RoomOptions& options, std::unique_ptr<SeatingPolicy> policy) {
  if (check_room_limits(options.opened_from)) return nullptr;
  const auto [entry, is_new] =
      rooms_.try_emplace(proto::name_key(options.name), options, context_, std::move(policy));
  if (!is_new) return nullptr;
  ++rooms_by_address_[options.opened_from];
  return &entry->second;
}

Room* RoomDirectory::open_unnamed(RoomOptions options, std::unique_ptr<SeatingPolicy> policy) {
  options.name.clear();
  while (options.name.empty() || rooms_.contains(options.name))
    options.name = fmt::format("{}{}", proto::quick_match_prefix, ++unnamed_rooms_);
  return open(options, std::move(policy));
}

Room* RoomDirectory::open_quick_match(RoomOptions options) {
  Room* room = open_unnamed(std::move(options));
  if (room != nullptr && !room->is_own_game()) quick_match_.add(*room);
  return room;
}

Room* RoomDirectory::find(const std::string& name) {
  const auto found = rooms_.find(proto::name_key(name));
  return found == rooms_.end() ? nullptr : &found->second;
}

void RoomDirectory::before_saving_match(std::function<void(const MatchFinished&)> listener) {
  context_.on_match_finished.insert(context_.on_match_finished.begin(), std::move(listener));
}

void RoomDirectory::retire(const Room& room) {
  std::erase_if(retired_names_, [this](const auto& entry) { return now_ >= entry.second; });
  retired_names_[proto::name_key(room.name())] = now_ + seconds(600);
  quick_match_.remove(room);
  tv_.drop(room);
}

void RoomDirectory::close(Room& room) {
  tv_.leave(room);
  quick_match_.remove(room);
  const std::string& address = room.options().opened_from;
  if (--rooms_by_address_[address] == 0) rooms_by_address_.erase(address);
  rooms_.erase(proto::name_key(room.name()));
}

void RoomDirectory::announce(const std::string& room_name, const proto::Summary& summary) {
  // A room stays open until the first try to store its match, but may be gone by a later one.
  Room* room = find(room_name);
  if (room == nullptr) return;
  room->update(now_);
  room->announce(summary);
  publish(*room);
}

void RoomDirectory::abandon_matches() {
  for (auto& [key, room] : rooms_) {
    if (!room.is_running()) continue;
    room.update(now_);
    room.match()->abandon();
    room.publish();
  }
}

}  // namespace rowduel::server
