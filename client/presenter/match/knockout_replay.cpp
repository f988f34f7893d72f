#include "client/presenter/match/knockout_replay.hpp"

#include "proto/limits.hpp"
#include "proto/result_times.hpp"

namespace rowduel::presenter {
namespace {

constexpr Time time_before_replay = 700ms;
constexpr Time time_on_last_frame = 400ms;
constexpr int slowness = 2;

/// Returns how much of a round can be replayed in that time.
constexpr Time time_replayed_in(Tick time) {
  return (client::time_of(time) - time_before_replay - time_on_last_frame) / slowness;
}

constexpr Time longest_time_replayed = time_replayed_in(proto::knockout_replay_time);
/// Two fast players make fewer changes than this in that time.
constexpr std::size_t max_frames = 240;

}  // namespace

void KnockoutReplay::observe(const Scene& scene) {
  if (scene.state.phase == proto::Phase::playing) {
    if (std::exchange(knocked_out_at_, std::nullopt)) frames_.clear();
    return record(scene);
  }
  const bool is_knockout =
      proto::has_ended(scene.state.phase) && scene.state.reason == Reason::top_out;
  if (!knocked_out_at_ && is_knockout && frames_.size() > 1) {
    record(scene);
    knocked_out_at_ = now_;
    ++replays_;
    // It must be over before the next round begins.
    const Tick rest = scene.state.phase == proto::Phase::match_over
                          ? proto::knockout_replay_time
                          : proto::round_over_time + seconds(scene.rules.countdown);
    time_replayed_ = std::min(longest_time_replayed, time_replayed_in(rest));
  }
  const bool is_rematch = scene.state.phase == proto::Phase::countdown && scene.state.round == 1;
  if (is_rematch) knocked_out_at_.reset();
  if (!knocked_out_at_) return frames_.clear();
  if (!is_running()) return;

  const Time shown = now_ - *knocked_out_at_ - time_before_replay;
  const Time replayed_up_to = *knocked_out_at_ - time_replayed_ + shown / slowness;
  while (frames_.size() > 1 && frames_[1].at <= replayed_up_to) frames_.pop_front();
  tracker_.observe(scene_of_first_frame(scene.rules));
  unheard_.take();
  if (shown < time_replayed_ * slowness + time_on_last_frame) return;
  knocked_out_at_.reset();
  frames_.clear();
}

void KnockoutReplay::record(const Scene& scene) {
  const BoardState& a = *scene.boards.a;
  const BoardState& b = *scene.boards.b;
  if (frames_.empty() || frames_.back().boards.a != a || frames_.back().boards.b != b)
    frames_.push_back({now_, scene.tick, {a, b}});
  while (frames_.size() > max_frames ||
         (frames_.size() > 1 && frames_[1].at <= now_ - longest_time_replayed))
    frames_.pop_front();
}

bool KnockoutReplay::is_running() const {
  return knocked_out_at_ && now_ >= *knocked_out_at_ + time_before_replay;
}

Scene KnockoutReplay::scene_of_first_frame(const Rules& rules) const {
  const Frame& frame = frames_.front();
  return {.rules = rules,
          .state = state_,
          .boards = {&frame.boards.a, &frame.boards.b},
          .tick = frame.tick,
          .snapshots = replays_};
}

std::optional<MatchView> KnockoutReplay::view(const Rules& rules) const {
  if (!is_running()) return std::nullopt;
  return tracker_.view(scene_of_first_frame(rules));
}

}  // namespace rowduel::presenter
