#include "server/lobby/rooms/tv_channel.hpp"

#include <algorithm>
#include <tuple>

namespace rowduel::server {

namespace {

constexpr Tick result_reading_time = seconds(3);
/// This is long enough for most dropped players to come back.
constexpr Tick longest_pause_shown = seconds(15);
constexpr Tick comparison_interval = ticks_per_second / 2;

bool is_live(const Room& room) {
  return room.is_running() && room.phase() != proto::Phase::paused;
}

/// Play beats a pause, a tournament beats the rest, keys beat idleness, duels beat solo games, and
/// people beat bots.
auto interest_of(const Room& room, Tick now) {
  return std::tuple(is_live(room), room.options().tournament.has_value(),
                    !room.referee()->is_idle(now), room.rules().players,
                    std::ranges::count(room.seating().players(), false, &Member::is_bot));
}

Tick pieces_a_minute(const Room& room) {
  const Round& round = room.referee()->round();
  Tick pieces = 0;
  for (const Seat seat : round.seats()) pieces += round.board(seat).state().pieces;
  return pieces * seconds(60) / (round.tick() + seconds(1));
}

}  // namespace

void TvChannel::add(Member& member, Tick now) {
  member.follows_tv = true;
  members_.push_back(&member);
  has_newcomers_ = true;
  update(now);
  if (has_newcomers_ && featured_ != nullptr && featured_->is_running()) feature(featured_, now);
}

void TvChannel::remove(Member& member) {
  member.follows_tv = false;
  std::erase(members_, &member);
  if (members_.empty()) featured_ = nullptr;
}

void TvChannel::note(const MatchFinished& event, Tick now) {
  if (&event.room == featured_) stay_until_ = now + result_reading_time;
}

void TvChannel::update(Tick now) {
  if (members_.empty()) return;
  if (held_ != nullptr) {
    if (has_newcomers_ || featured_ != held_) feature(held_, now);
    return;
  }
  const bool is_running = featured_ != nullptr && featured_->is_running();
  if (is_running && is_live(*featured_) &&
      featured_->referee()->phase() != proto::Phase::match_over) {
    stay_until_ = now + longest_pause_shown;
    // Those who came between two matches have been waiting for this one.
    if (has_newcomers_) feature(featured_, now);
    if (now < next_comparison_) return;
    next_comparison_ = now + comparison_interval;
  } else if (featured_ != nullptr && now < stay_until_) {
    return;
  }
  Room* best = best_room(now);
  if (best == nullptr ||
      (is_running && (!is_live(*best) || interest_of(*best, now) <= interest_of(*featured_, now))))
    return;
  stay_until_ = now + longest_pause_shown;
  feature(best, now);
}

Room* TvChannel::best_room(Tick now) const {
  const auto rank = [now](const Room& room) {
    return std::pair(interest_of(room, now), pieces_a_minute(room));
  };
  Room* best = nullptr;
  for (auto& [key, room] : rooms_) {
    // A match that is over is still running while it is being stored.
    if (room.is_running() && room.referee()->phase() != proto::Phase::match_over &&
        !room.is_locked() && !room.is_trial_room() && (best == nullptr || rank(room) > rank(*best)))
      best = &room;
  }
  return best;
}

void TvChannel::leave(const Room& room) {
  if (held_ == &room) held_ = nullptr;
  if (featured_ == &room) feature(nullptr, 0);
}

void TvChannel::drop(const Room& room) {
  for (const Member* member : members_) {
    if (member->room == &room && member->name.empty() && member->takes_notices())
      member->send(proto::Left{});
  }
  leave(room);
}

void TvChannel::hold(Room* room, Tick now) {
  held_ = room;
  stay_until_ = 0;
  update(now);
}

void TvChannel::feature(Room* room, Tick now) {
  has_newcomers_ = false;
  if (room != nullptr) room->update(now);
  Room* before = std::exchange(featured_, room);
  for (Member* member : members_) {
    if (member->room == room) continue;
    if (member->room != nullptr) member->room->drop_spectator(*member);
    if (room != nullptr && !room->is_banned(*member, bans_)) room->add(*member, std::nullopt);
  }
  if (before != nullptr) before->publish();
  if (room != nullptr) room->publish();
}

}  // namespace rowduel::server
