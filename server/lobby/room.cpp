#include "server/lobby/room.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace rowduel::server {

Room::Room(std::string name, Rules rules, const Entropy& entropy)
    : name_(std::move(name)), rules_(std::move(rules)), entropy_(entropy) {}

std::optional<Seat> Room::free_seat() const {
  for (const Seat seat : seats_for(rules_.players)) {
    if (chairs_[seat].member == nullptr) return seat;
  }
  return std::nullopt;
}

std::vector<Member*> Room::players() const {
  std::vector<Member*> members{chairs_.a.member, chairs_.b.member};
  std::erase(members, nullptr);
  return members;
}

bool Room::is_deserted() const {
  return chairs_.a.member == nullptr && chairs_.b.member == nullptr &&
         std::ssize(spectators_) == followers_;
}

proto::RoomSummary Room::summary() const {
  proto::RoomSummary summary{name_, {}, static_cast<int>(spectators_.size()), phase()};
  for (const Member* player : players()) summary.players.push_back(player->name);
  return summary;
}

Tick Room::counts_as_away_at(const Chair& chair) const {
  if (chair.member->link == nullptr) return 0;
  if (!chair.member->is_paced) return never;
  return std::max(chair.member->last_heard, match_started_at_) + proto::paced_silence;
}

void Room::update(Tick now) {
  now_ = now;
  if (!is_running()) return;
  referee_->update(now);
  for (const Seat seat : seats_for(rules_.players)) {
    referee_->set_away(seat, now >= counts_as_away_at(chairs_[seat]));
  }
}

void Room::add_player(Member& member, Seat seat) {
  // The last match was someone else's.
  referee_.reset();
  state_ = {};
  chairs_[seat] = {&member};
  member.room = this;
  member.seat = seat;
  publish_for(&member);
}

void Room::add_spectator(Member& member) {
  spectators_.push_back(&member);
  followers_ += member.follows ? 1 : 0;
  member.room = this;
  publish_for(&member);
}

void Room::welcome_back(const Member& member) {
  publish_for(&member);
}

void Room::remove(Member& member) {
  if (member.seat && is_running()) referee_->forfeit(*member.seat);
  // The one who leaves hears the result too, with both names still in their seats.
  publish();
  if (member.seat) {
    chairs_[*member.seat] = {};
  } else {
    std::erase(spectators_, &member);
    followers_ -= member.follows ? 1 : 0;
  }
  member.room = nullptr;
  member.seat.reset();
  publish();
}

void Room::ready(Seat seat) {
  if (is_running()) return;
  chairs_[seat].ready = true;
  const auto is_ready = [this](Seat each) { return chairs_[each].ready; };
  if (std::ranges::all_of(seats_for(rules_.players), is_ready)) start_match();
}

void Room::start_match() {
  const std::string id = draw_hex(entropy_);
  const std::uint64_t seed = rules_.seed ? *rules_.seed : entropy_() & proto::max_integer;
  PerSeat<bool> paced;
  for (const Member* player : players()) paced[*player->seat] = player->is_paced;
  referee_.emplace(rules_, id, seed, paced, now_);
  match_started_at_ = now_;
  spdlog::info("room \"{}\": match {} started: \"{}\"", name_, id,
               fmt::join(summary().players, "\" against \""));
}

bool Room::play(Seat seat, const proto::Input& input) {
  return !is_running() || referee_->play(seat, input);
}

void Room::advance(Seat seat, Tick stamp) {
  if (is_running()) referee_->advance(seat, stamp);
}

void Room::ask_pause(Seat seat, bool on) {
  if (is_running()) referee_->ask_pause(seat, on);
}

void Room::publish() {
  publish_for(nullptr);
}

/// A newcomer gets a snapshot in place of the patch. The others get its fresh clocks too, so that
/// everyone holds the same state.
void Room::publish_for(const Member* newcomer) {
  const auto results = referee_ ? referee_->take_results() : std::vector<proto::Result>{};
  if (!results.empty() && !is_running()) chairs_.a.ready = chairs_.b.ready = false;

  describe();
  if (newcomer != nullptr && is_running()) referee_->describe_clocks(state_);
  if (const std::optional<proto::Patch> patch = proto::diff(published_, state_)) {
    published_ = state_;
    broadcast(*patch, newcomer);
  }
  if (newcomer != nullptr) introduce(*newcomer);

  for (const proto::Result& result : results) {
    broadcast(result, nullptr);
    if (!result.match) continue;
    const std::string outcome =
        result.winner ? fmt::format("won by \"{}\"", chairs_[*result.winner].member->name) : "over";
    spdlog::info("room \"{}\": match {} {} ({})", name_, *result.match, outcome,
                 proto::name_of(result.reason));
  }

  next_deadline_ = never;
  if (!is_running()) return;
  next_deadline_ = referee_->next_deadline();
  for (const Seat seat : seats_for(rules_.players)) {
    if (referee_->is_away(seat)) continue;
    next_deadline_ = std::min(next_deadline_, counts_as_away_at(chairs_[seat]));
  }
}

void Room::describe() {
  for (const Seat seat : both_seats) {
    const Chair& chair = chairs_[seat];
    std::optional<proto::SeatState>& shown = state_.seats[seat];
    if (chair.member == nullptr) {
      shown.reset();
      continue;
    }
    if (!shown) shown = {.name = chair.member->name, .bot = chair.member->is_bot};
    shown->ready = chair.ready;
  }
  if (referee_) referee_->describe(state_);
}

void Room::introduce(const Member& member) const {
  member.send(proto::Joined{name_, member.seat, rules_});
  member.send(proto::Snapshot{published_});
}

void Room::broadcast(const proto::ServerMessage& message, const Member* except) const {
  const std::string line = proto::encode_server(message);
  const auto tell = [&](const Member* member) {
    if (member != nullptr && member != except) member->write(line);
  };
  tell(chairs_.a.member);
  tell(chairs_.b.member);
  std::ranges::for_each(spectators_, tell);
}

}  // namespace rowduel::server
