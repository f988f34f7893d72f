#include "server/lobby/rooms/tv_channel.hpp"

#include <algorithm>
#include <tuple>

#include "proto/result_times.hpp"
#include "server/lobby/rooms/interest.hpp"

namespace rowduel::server {

namespace {

/// A match that is only closer than the featured one waits this long, so that the TV holds still.
constexpr Tick least_time_shown = seconds(15);
/// This is long enough for most dropped players to come back.
constexpr Tick longest_pause_shown = seconds(15);
constexpr Tick comparison_interval = ticks_per_second / 2;

bool is_live(const Room& room) {
  return room.is_running() && room.phase() != proto::Phase::paused;
}

bool is_final(const Room& room) {
  return room.options().tournament && proto::is_final(room.options().tournament->round.stage);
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
  if (&event.room != featured_) return;
  const Replay& match = event.record.replay;
  const bool has_knockout = match.rules.players == 2 && match.reason == Reason::top_out;
  stay_until_ = now + (has_knockout ? proto::knockout_replay_time : 0) + proto::result_reading_time;
  if (is_final(event.room)) champion_until_ = stay_until_ + proto::champion_time;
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
  if (best == nullptr || (is_running && !should_cut_to(*best, now))) return;
  // A grand final may have a second one after it, in place of a champion.
  if (now < champion_until_ && !is_final(*best)) return;
  featured_since_ = now;
  stay_until_ = now + longest_pause_shown;
  feature(best, now);
}

bool TvChannel::should_cut_to(const Room& room, Tick now) const {
  if (!is_live(room) || is_in_last_moments(*featured_, now)) return false;
  const auto order = interest_of(room, now) <=> interest_of(*featured_, now);
  if (std::is_neq(order)) return std::is_gt(order);
  return now >= featured_since_ + least_time_shown &&
         closeness_of(room) >= closeness_of(*featured_) + 2;
}

Room* TvChannel::best_room(Tick now) const {
  const auto rank = [now](const Room& room) {
    return std::tuple(interest_of(room, now), closeness_of(room), pieces_a_minute(room));
  };
  Room* best = nullptr;
  for (auto& [key, room] : rooms_) {
    if (is_on_air(room) && (best == nullptr || rank(room) > rank(*best))) best = &room;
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
  stay_until_ = champion_until_ = 0;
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
