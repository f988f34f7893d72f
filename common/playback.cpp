#include "common/playback.hpp"

#include <algorithm>
#include <utility>

#include "common/handicap.hpp"

namespace rowduel {

Playback::Playback(Replay replay)
    : replay_(std::move(replay)),
      round_rules_(replay_.rules),
      round_(replay_.rules, replay_.seed, 1, replay_.paced) {
  for (const RoundLog& log : replay_.rounds) starts_.push_back(starts_.back() + log.ticks + rest);
  check_all_rounds();
  seek(0);
}

void Playback::check_all_rounds() {
  const Verdict claimed{replay_.winner, replay_.reason};
  Fingerprint fingerprint;
  Match match(replay_.rules);
  for (std::size_t index = 0; index < replay_.rounds.size(); ++index) {
    seek(starts_[index + 1] - 1);
    for (const Seat seat : round_.seats()) fingerprint.add(round_.board(seat).state());
    if (round_.verdict()) match.record(*round_.verdict());
    verdicts_.push_back(round_.verdict().value_or(claimed));
  }
  if (fingerprint.value() != replay_.hash) {
    mismatch_ = "running it again ends on other boards than those recorded";
  } else if (claimed.reason != Reason::forfeit && match.verdict() != claimed) {
    mismatch_ = "running it again gives another result than the one recorded";
  }
}

void Playback::restart(std::size_t index) {
  index_ = index;
  const PerSeat<int> wins{wins_in(index, Seat::a), wins_in(index, Seat::b)};
  round_rules_ = rules_after(replay_.rules, wins);
  round_ = Round(round_rules_, replay_.seed, round_number(), replay_.paced);
  next_step_ = 0;
  last_step_at_ = 0;
}

void Playback::seek(Tick position, const Watcher& watcher) {
  position = std::clamp<Tick>(position, 0, length());
  const std::size_t index = std::ranges::upper_bound(starts_, position) - starts_.begin() - 1;
  if (position < position_ || index != index_) restart(index);
  position_ = position;
  const auto tell = [&](const Step& step) {
    if (watcher) watcher(step);
  };
  tell({});

  const RoundLog& log = replay_.rounds[index];
  const Tick tick = std::min(position - starts_[index], log.ticks);
  for (;; next_step_ += Step::size) {
    const std::optional<Step> step = Step::read(std::string_view(log.steps).substr(next_step_));
    if (!step || last_step_at_ + step->wait > tick) break;
    last_step_at_ += step->wait;
    round_.advance_to(last_step_at_);
    const bool was_open = !round_.verdict();
    if (step->seat) round_.advance_board(*step->seat, last_step_at_ + step->lead);
    tell({});
    if (!step->action || !was_open) continue;
    round_.apply_at_own_clock(*step->seat, *step->action);
    tell(*step);
  }
  round_.advance_to(tick);
  tell({});
}

void Playback::rewind() {
  restart(0);
  position_ = 0;
}

Tick Playback::next_change() const {
  const RoundLog& log = replay_.rounds[index_];
  if (is_round_over()) return starts_[index_ + 1];
  const std::optional<Step> step = Step::read(std::string_view(log.steps).substr(next_step_));
  Tick next = step ? last_step_at_ + step->wait : log.ticks;
  if (!round_.verdict()) next = std::min(next, round_.next_deadline());
  return std::max(position_ + 1, starts_[index_] + std::min(next, log.ticks));
}

int Playback::wins(Seat seat) const {
  return wins_in(index_ + (is_round_over() ? 1 : 0), seat);
}

int Playback::wins_in(std::size_t rounds, Seat seat) const {
  const auto decided = std::span(verdicts_).first(rounds);
  return static_cast<int>(std::ranges::count(decided, std::optional(seat), &Verdict::winner));
}

Verdict Playback::verdict() const {
  return is_last_round() ? Verdict{replay_.winner, replay_.reason} : verdicts_[index_];
}

}  // namespace rowduel
