// This part of Organiser chooses what the TV shows.
#include "proto/replay_file.hpp"
#include "server/lobby/organiser/organiser.hpp"
#include "server/lobby/record_requests.hpp"

namespace rowduel::server {
namespace {

/// This covers the download of the replay, and the reading of its result.
constexpr Tick time_after_replay = seconds(5);

/// Returns nothing unless anyone could find the match and fetch its replay.
std::optional<Tick> time_to_show_replay(const std::string& match, RecordStore& store) {
  if (!store.tables().is_listed(match)) return std::nullopt;
  const std::optional<proto::ReplayPart> file =
      store.tables().replay({match}, proto::max_replay_bytes);
  if (!file) return std::nullopt;
  const Playback playback = proto::read_replay(file->data);
  Tick time = time_after_replay;
  for (const RoundLog& round : playback.replay().rounds)
    time += proto::replay_countdown + round.ticks + proto::round_over_time;
  return time;
}

}  // namespace

void Organiser::update() {
  const bool has_lost_room =
      tv_.shows == proto::TvShows::room && rooms_.tv().held_room() == nullptr;
  if (has_lost_room || rooms_.now() >= replay_ends_at_) show_on_tv({});
}

void Organiser::greet_viewer(const Member& viewer) const {
  if (tv_.shows != proto::TvShows::automatic && viewer.takes_notices()) viewer.send(tv_);
}

Refusal Organiser::choose_tv(const proto::Organise& request) {
  const proto::TvShows shows = request.shows.value_or(proto::TvShows::room);
  if (shows == proto::TvShows::replay) return missing_key("match");
  Room* room = nullptr;
  if (shows == proto::TvShows::room) {
    if (!request.room) return missing_key(request.shows ? "room" : "shows");
    room = rooms_.find(*request.room);
    if (room == nullptr) return no_such_room(*request.room);
    if (room->is_locked())
      return proto::Error{proto::ErrorCode::not_allowed,
                          "The TV never shows a room that has a password."};
    if (room->is_kept_back()) return room->why_kept_back();
  }
  rooms_.tv().hold(room, rooms_.now());
  show_on_tv({shows});
  return std::nullopt;
}

void Organiser::show_replay(const std::string& address, const proto::Organise& request,
                            const Answer& answer) {
  store_queue_.run(StoreQueue::Lane::listings, std::bind_front(time_to_show_replay, *request.match),
                   [this, address, request, answer](const Stored<std::optional<Tick>>& stored) {
                     if (!stored.value) return answer(records_unavailable(stored.problem));
                     if (!*stored.value) {
                       return answer(proto::Error{proto::ErrorCode::not_found,
                                                  "No listed match with that id has a replay."});
                     }
                     rooms_.tv().hold(nullptr, rooms_.now());
                     show_on_tv({proto::TvShows::replay, request.match});
                     replay_ends_at_ = rooms_.now() + **stored.value;
                     confirm(address, request, answer);
                   });
}

void Organiser::show_on_tv(const proto::Tv& choice) {
  tv_ = choice;
  replay_ends_at_ = never;
  for (const auto& [token, member] : members_) {
    if (member.name.empty() && member.follows_tv && member.takes_notices()) member.send(tv_);
  }
}

}  // namespace rowduel::server
