#include "server/lobby/rooms/room_directory.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "proto/text.hpp"

namespace rowduel::server {

RoomDirectory::RoomDirectory(Entropy entropy, StoreQueue& store_queue, PasswordCheck& passwords,
                             const Members& members, RoomLimits limits, OnRelease on_release)
    : context_{std::move(entropy)},
      saver_(store_queue, std::bind_front(&RoomDirectory::announce, this)),
      room_saver_(store_queue),
      passwords_(passwords),
      bans_(members),
      limits_(limits),
      on_release_(std::move(on_release)) {
  context_.on_match_finished = {[this](const MatchFinished& event) { saver_.save(event.record); },
                                [this](const MatchFinished& event) { tv_.note(event, now_); }};
  context_.on_first_watched = [this, &store_queue](const Room& room) {
    introduce_players_of(room, store_queue);
  };
}

void RoomDirectory::introduce_players_of(const Room& room, StoreQueue& store_queue) {
  PerSeat<std::string> ids;
  for (const Member* player : room.seating().players()) ids[*player->seat] = player->player;
  if (ids.a.empty() || ids.b.empty()) return;
  store_queue.run(
      StoreQueue::Lane::listings,
      [ids](RecordStore& store) { return store.tables().introduce(ids); },
      [this, name = room.name(), match = room.referee()->match_id()](const auto& stored) {
        if (Room* same = find(name); same != nullptr && stored.value)
          same->introduce(match, *stored.value);
      });
}

const std::string& RoomDirectory::list(std::int64_t from) const {
  constexpr std::size_t long_list = 30;
  const std::tuple wanted(now_, rooms_.size(), from);
  if (std::exchange(listed_, wanted) == wanted && rooms_.size() > long_list) return listing_;
  proto::Rooms list;
  auto next = std::next(rooms_.begin(), std::min<std::int64_t>(from, std::ssize(rooms_)));
  for (; next != rooms_.end() && list.entries.size() < proto::max_listed_rooms; ++next, ++from) {
    const Room& room = next->second;
    // Nobody looks for a deserted quick-match room by its name, or can enter one that is kept back.
    const bool is_deserted = room.options().is_quick_match && room.deserted_at() != never;
    if (!is_deserted && !room.is_kept_back()) list.entries.push_back(room.summary());
  }
  if (next != rooms_.end()) list.next = from;
  return listing_ = proto::encode_server(list);
}

void RoomDirectory::update() {
  // The loop runs backwards, since the last room takes the place of one that closes.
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
  note_changed_rooms();
  room_saver_.update(now_);
}

void RoomDirectory::note_changed_rooms() {
  for (const std::string& name : std::exchange(context_.changed_rooms, {})) {
    Room* room = find(name);
    room_saver_.note(name, room != nullptr ? room->record() : std::nullopt);
  }
}

bool RoomDirectory::finish_storing_rooms() {
  note_changed_rooms();
  return room_saver_.finish();
}

void RoomDirectory::reopen_stored_rooms(RoomsPort port, AddAbsent add_absent) {
  room_saver_.load(port, [this, add_absent = std::move(add_absent)](const RoomRecord& record) {
    reopen(record, add_absent);
    context_.changed_rooms.push_back(record.name);
  });
}

void RoomDirectory::reopen(const RoomRecord& record, const AddAbsent& add_absent) {
  if (record.places.empty() || lacks_seed_for(record.rules)) return;
  Room* room = open({record.name, record.rules, record.password_hash, record.winner_stays,
                     record.opened_from, std::nullopt, record.seat_pass, record.is_quick_match});
  if (room == nullptr) return;
  spdlog::info("room \"{}\" is open again, after the restart", room->name());
  room->update(now_);
  for (const KeptBan& ban : record.bans) room->restore_ban(ban);
  // An own game does not wait, since its players would have to give its seat pass to use its name.
  const Tick until = now_ + (room->is_own_game() ? proto::seat_kept_time : proto::room_kept_time);
  // The maker comes first, so that nobody else inherits the room.
  for (const KeptPlace& place : record.places) {
    if (place.is_maker) room->wait_for(place, until);
  }
  for (const KeptPlace& place : record.places) {
    if (!place.is_maker) room->wait_for(place, until);
    if (!place.is_held) continue;
    Member& member = add_absent(place);
    room->add(member, place.seat);
    if (!place.seat) room->enqueue(member);
  }
  publish(*room);
}

void RoomDirectory::publish(Room& room, const Member* mover) {
  room.publish(mover);
  while (Member* member = room.member_to_release()) {
    std::optional<proto::MissedResult> result = room.result_for(*member);
    room.remove(*member);
    room.publish();
    on_release_(*member, std::move(result));
  }
  if (room.seating().is_empty() && room.absentees().empty() && !room.policy().expects_players())
    close(room);
}

Room* RoomDirectory::open(const RoomOptions& options, std::unique_ptr<SeatingPolicy> policy) {
  if (make_space_for_room(options.opened_from)) return nullptr;
  const auto [entry, is_new] =
      rooms_.try_emplace(proto::name_key(options.name), options, context_, std::move(policy));
  if (!is_new) return nullptr;
  ++rooms_by_address_[options.opened_from];
  if (options.is_quick_match) quick_match_.add(entry->second);
  return &entry->second;
}

Room* RoomDirectory::open_unnamed(RoomOptions options, std::unique_ptr<SeatingPolicy> policy) {
  options.name.clear();
  while (options.name.empty() || rooms_.contains(options.name))
    options.name = fmt::format("{}{}", proto::quick_match_prefix, ++unnamed_rooms_);
  return open(options, std::move(policy));
}

Room* RoomDirectory::open_quick_match(RoomOptions options) {
  options.is_quick_match = !options.seat_pass;
  return open_unnamed(std::move(options));
}

Room* RoomDirectory::find(const std::string& name) {
  const auto found = rooms_.find(proto::name_key(name));
  return found == rooms_.end() ? nullptr : &found->second;
}

void RoomDirectory::before_saving_match(std::function<void(const MatchFinished&)> listener) {
  context_.on_match_finished.insert(context_.on_match_finished.begin(), std::move(listener));
}

void RoomDirectory::set_house_rules(const Rules& rules) {
  const Rules before = std::exchange(house_rules_, rules);
  for (auto& [key, room] : rooms_) {
    if (!quick_match_.has(room) || room.is_own_game() || room.is_running() ||
        room.rules() != before)
      continue;
    room.update(now_);
    room.change(rules, room.options().winner_stays);
    room.publish();
  }
}

void RoomDirectory::retire(Room& room) {
  room.stop_waiting();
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
