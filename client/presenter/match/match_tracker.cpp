#include "client/presenter/match/match_tracker.hpp"

#include <algorithm>
#include <cmath>

namespace rowduel::presenter {
namespace {

constexpr std::size_t max_attacks_shown = 8;

}  // namespace

void MatchTracker::observe(const Scene& scene) {
  const proto::RoomState& state = scene.state;
  const bool has_jumped = std::exchange(snapshots_, scene.snapshots) != scene.snapshots;
  if (has_jumped || state.round != round_ ||
      (proto::has_ended(phase_) && !proto::has_ended(state.phase))) {
    forget_boards();
    if (!has_jumped) ++rounds_seen_;
  }
  if (has_jumped) {
    phase_ = state.phase;
    phase_began_ = {};
  }
  round_ = state.round;
  for (const Seat seat : seats_for(scene.rules.players)) {
    if (const std::optional<proto::SeatState>& taken = state.seats[seat]) {
      names_[seat] = taken->name;
      wins_[seat] = taken->wins;
    } else if (state.summary && state.summary->seats[seat]) {
      names_[seat] = state.summary->seats[seat]->name;
    } else if (has_jumped || scene.boards[seat] == nullptr) {
      names_[seat].clear();
      wins_[seat] = 0;
    }
    observe_board(scene, seat);
  }
  std::erase_if(attacks_, [&](const Attack& a) {
    return a.launched.progress(now_, attack_flight_time) >= 1;
  });
  observe_phase(scene);
}

void MatchTracker::forget_boards() {
  last_boards_ = {};
  effects_ = {};
}

MusicCue MatchTracker::music(const Scene& scene) const {
  using proto::Phase;
  // The countdown and the fanfare are heard alone.
  if (phase_ == Phase::countdown || phase_ == Phase::round_over ||
      (phase_ == Phase::match_over && phase_began_.progress(now_, 2s) < 1))
    return {Tune::none};
  if (phase_ != Phase::playing) return {};
  MusicCue cue{rounds_seen_ % 2 == 0 ? Tune::first_game : Tune::second_game};
  for (const Seat seat : both_seats) {
    if (scene.boards[seat] == nullptr || !(scene.is_only_watched() || scene.is_own[seat])) continue;
    cue.tension = std::max(cue.tension, danger_of(*scene.boards[seat]));
    cue.is_lively = cue.is_lively || effects_[seat].energy(now_) > 0.4F;
  }
  return cue;
}

void MatchTracker::observe_board(const Scene& scene, Seat seat) {
  const BoardState* board = scene.boards[seat];
  std::optional<BoardState>& last = last_boards_[seat];
  if (board == nullptr) return last.reset();
  if (last) {
    const client::Cues cues = client::cues_between(*last, *board);
    effects_[seat].note(cues, now_);
    play_sounds(cues, scene.is_own[seat], scene.is_only_watched());
    if (cues.rows_queued > 0 && attacks_.size() < max_attacks_shown) {
      attacks_.push_back({seat, cues.rows_queued});
      attacks_.back().launched.start(now_);
    }
    if (cues.rows_queued >= big_attack_rows) {
      effects_[other(seat)].rows_sent = cues.rows_queued;
      effects_[other(seat)].sent.start(now_);
      effects_[seat].attacked.start(now_);
      sounds_.play(Sound::big_attack);
    }
  }
  if (effects_[seat].note_danger(*board, now_) && (scene.is_own[seat] || scene.is_only_watched()))
    sounds_.play(Sound::danger);
  last = *board;
}

void MatchTracker::play_sounds(const client::Cues& cues, bool is_ours, bool is_watching) {
  // An opponent's board is kept in the background, so that the player can hear their own.
  const float loudness = is_ours ? 1 : is_watching ? 0.6F : 0.3F;
  const auto play = [&](bool happened, Sound sound) {
    if (happened) sounds_.play(sound, loudness);
  };
  play(is_ours && cues.moved, Sound::move);
  play(is_ours && cues.turned, Sound::turn);
  play(is_ours && cues.held, Sound::hold);
  play(is_ours && cues.levelled_up, Sound::level_up);
  play(is_ours && cues.rows_queued > 0, Sound::incoming);
  play(cues.lock.has_value(), Sound::lock);
  play(cues.rows_raised > 0, Sound::rise);
  if (cues.lost) sounds_.play(Sound::knockout);
  if (!cues.clear) return;
  play(cues.clear->back_to_back, Sound::back_to_back);
  // A whole tone higher at each step, for an octave.
  if (cues.clear->combo > 0 && (is_ours || is_watching))
    sounds_.play(Sound::combo, loudness, std::exp2(std::min(cues.clear->combo - 1, 6) / 6.F));
  play(cues.clear->spin != Spin::none, Sound::spin);
  play(cues.clear->lines() > 0,
       static_cast<Sound>(static_cast<int>(Sound::clear_1) + cues.clear->lines() - 1));
}

void MatchTracker::observe_phase(const Scene& scene) {
  const proto::RoomState& state = scene.state;
  const Tick ticks_left = std::max<Tick>(1, state.countdown_end.value_or(0) - scene.clock);
  const Tick seconds_left =
      state.countdown_end ? (ticks_left + ticks_per_second - 1) / ticks_per_second : 0;
  if (std::exchange(seconds_left_, seconds_left) != seconds_left && seconds_left > 0) {
    second_began_.start(now_);
    sounds_.play(Sound::countdown);
  }

  if (std::exchange(phase_, state.phase) == state.phase) return;
  phase_began_.start(now_);
  if (phase_ == proto::Phase::playing) sounds_.play(Sound::go);
  if (!proto::has_ended(phase_)) return;
  const bool is_good_news =
      state.winner ? scene.is_only_watched() || scene.is_own[*state.winner]
                   : objective_of(scene.rules).is_solo() && state.reason == Reason::goal;
  sounds_.play(is_good_news ? Sound::win : Sound::loss);
}

}  // namespace rowduel::presenter
