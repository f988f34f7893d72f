#include "server/lobby/rooms/referee.hpp"

#include <algorithm>
#include <utility>

#include "common/handicap.hpp"

namespace rowduel::server {
namespace {

using proto::Phase;

constexpr Tick idle_time = seconds(8);
/// Inputs from before a pause may still be on their way. A longer wait would be free thinking time.
constexpr Tick late_input_time = seconds(1);
/// When one player is back from an outage that both shared, the other gets at least this long.
constexpr Tick time_to_follow = seconds(10);

/// A sprint's time is its board's own, which the player's lag does not lengthen. But the player
/// sets that clock, so it may fall short of the server's only by a believable lag.
Tick believable_time(Tick claimed, Tick measured) {
  return std::max({claimed, measured - std::min(max_lag, measured / 10), Tick{1}});
}

}  // namespace

Referee::Referee(Rules rules, std::string match_id, std::uint64_t seed, PerSeat<bool> paced,
                 Tick allowance, Tick now)
    : rules_(std::move(rules)),
      objective_(objective_of(rules_)),
      match_id_(std::move(match_id)),
      seed_(seed),
      paced_(paced),
      match_(rules_),
      round_(rules_, seed_, round_number_, paced_),
      summary_builder_(rules_),
      started_at_(now),
      now_(now) {
  players_.a.absence_left = players_.b.absence_left = allowance;
  begin_countdown();
  change_phase_if_due();
}

Tick Referee::next_deadline() const {
  if (phase_ == Phase::match_over) return never;
  const Tick phase_deadline =
      phase_ == Phase::playing ? round_origin_ + round_.next_deadline() : phase_ends_at_;
  Tick deadline = std::min(phase_deadline, pause_ends_at_);
  for (const Seat seat : both_seats) {
    const Player& player = players_[seat];
    deadline = std::min(deadline, player.forfeits_at());
    if (player.pauses_at() > now_) deadline = std::min(deadline, player.pauses_at());
  }
  return deadline;
}

bool Referee::is_idle(Tick now) const {
  return phase_ == Phase::playing && now - last_input_at_ >= idle_time &&
         now - round_origin_ >= seconds(3);
}

void Referee::update(Tick now) {
  now_ = now;
  if (phase_ == Phase::playing) {
    round_.advance_to(now - round_origin_);
    summary_builder_.watch(round_);
  } else if (is_round_open() && pauses_ > proto::free_pauses) {
    // The countdown after a pause counts too, since it shows the field.
    count_time_in_pause();
  }
  change_phase_if_due();
}

bool Referee::play(Seat seat, const proto::Input& input) {
  if (!counts(seat, input.tick)) return true;
  std::optional<std::int64_t>& last_seq = players_[seat].last_seq;
  if (last_seq && input.seq <= *last_seq) return false;
  last_seq = input.seq;
  last_input_at_ = now_;
  if (phase_ != Phase::playing) count_time_in_pause();
  round_.apply(seat, input.action, input.tick);
  recorder_.note(round_, seat, input.action);
  change_phase_if_due();
  return true;
}

void Referee::advance(Seat seat, Tick stamp) {
  if (!counts(seat, stamp)) return;
  const Tick changed_at = round_.board(seat).state().tick;
  round_.advance_board(seat, stamp);
  if (round_.board(seat).state().tick != changed_at) recorder_.note(round_, seat, std::nullopt);
  change_phase_if_due();
}

void Referee::count_time_in_pause() {
  paused_play_ += now_ - std::exchange(counted_until_, now_);
}

bool Referee::counts(Seat seat, std::optional<Tick> stamp) const {
  if (phase_ == Phase::playing) return true;
  return is_round_open() && now_ <= late_inputs_until_ && paced_[seat] && stamp &&
         *stamp <= round_.tick();
}

void Referee::ask_pause(Seat seat, bool on) {
  const bool may_pause =
      phase_ != Phase::match_over && (pause_time_left_ > 0 || !are_others_waiting_);
  players_[seat].wants_pause = on && may_pause;
  change_phase_if_due();
}

void Referee::limit_pause(bool are_others_waiting) {
  are_others_waiting_ = are_others_waiting;
  if (pause_ends_at_ != never) pause_time_left_ = std::max<Tick>(0, pause_ends_at_ - now_);
  pause_ends_at_ = never;
  if (!are_others_waiting || phase_ != Phase::paused || !do_all_want_pause()) return;
  if (pause_time_left_ > 0) {
    pause_ends_at_ = now_ + pause_time_left_;
  } else {
    for (const Seat seat : both_seats) ask_pause(seat, false);
  }
}

void Referee::set_away(Seat seat, bool away) {
  Player& player = players_[seat];
  if (away == is_away(seat) || phase_ == Phase::match_over) return;
  Player& opponent = players_[other(seat)];
  if (away) {
    player.away_since = now_;
    player.is_excused = now_ < excused_until_;
    if (!player.is_excused) ++player.absences;
    if (opponent.away_since && now_ - *opponent.away_since <= proto::shared_outage) {
      opponent.shares_outage = player.shares_outage = true;
    }
  } else {
    if (!player.is_excused) player.absence_left -= now_ - *player.away_since;
    player.away_since.reset();
    // The network is back, and the other player needs a moment to notice.
    if (player.shares_outage && opponent.away_since && opponent.shares_outage) {
      opponent.absence_left += std::max<Tick>(0, now_ + time_to_follow - opponent.forfeits_at());
    }
    opponent.shares_outage = player.shares_outage = false;
  }
  change_phase_if_due();
}

void Referee::forfeit(Seat seat, std::optional<proto::Forfeit> cause) {
  if (phase_ == Phase::match_over) return;
  forfeit_cause_ = cause;
  Verdict verdict{.reason = Reason::forfeit};
  if (!objective_.is_solo()) verdict.winner = other(seat);
  end_round(verdict);
}

void Referee::abandon() {
  if (phase_ != Phase::match_over) end_round({.reason = Reason::forfeit});
}

bool Referee::is_round_open() const {
  return phase_ != Phase::round_over && phase_ != Phase::match_over;
}

bool Referee::do_all_want_pause() const {
  return std::ranges::all_of(seats_for(rules_.players),
                             [this](Seat seat) { return players_[seat].wants_pause; });
}

bool Referee::must_pause() const {
  return do_all_want_pause() || now_ >= std::min(players_.a.pauses_at(), players_.b.pauses_at());
}

void Referee::change_phase_if_due() {
  if (const auto verdict = round_.verdict(); verdict && is_round_open()) end_round(*verdict);
  if (phase_ != Phase::match_over) forfeit_absent_players();

  if (phase_ == Phase::round_over && now_ >= phase_ends_at_) {
    round_ = Round(rules_after(rules_, match_.wins()), seed_, ++round_number_, paced_);
    begin_countdown();
  }
  if (is_round_open() && must_pause()) {
    pause();
  } else if (phase_ == Phase::paused) {
    begin_countdown();
  }
  if (phase_ == Phase::countdown && now_ >= phase_ends_at_) {
    phase_ = Phase::playing;
    round_origin_ = now_ - round_.tick();
  }
}

void Referee::forfeit_absent_players() {
  const Tick a = players_.a.forfeits_at();
  const Tick b = players_.b.forfeits_at();
  if (std::min(a, b) > now_) return;
  const Seat late = a < b ? Seat::a : Seat::b;
  const bool is_to_blame = a != b && !players_[late].is_excused && !players_[late].shares_outage;
  if (is_to_blame) return forfeit(late, proto::Forfeit::away);
  if (!players_[late].is_excused) forfeit_cause_ = proto::Forfeit::away;
  abandon();
}

void Referee::begin_countdown() {
  phase_ = Phase::countdown;
  const Tick longest = std::exchange(is_pause_late_, false) ? proto::late_pause_delay : never;
  phase_ends_at_ = now_ + std::min(seconds(rules_.countdown), longest);
}

void Referee::pause() {
  if (phase_ == Phase::playing) {
    // A paced board may be a little ahead, and the pause must not name a tick in its past.
    for (const Seat seat : seats_for(rules_.players)) round_.advance_to(round_.board(seat).clock());
    counted_until_ = now_;
    // A sprint is charged for the time that late inputs take, but a score attack has none to add
    // to.
    if (objective_.kind() != Objective::Kind::score_attack)
      late_inputs_until_ = now_ + late_input_time;
  } else if (phase_ == Phase::countdown && now_ > late_inputs_until_) {
    counted_until_ = now_;
  }
  // A pause during a countdown is a new one, or one pause could show the field many times.
  if (phase_ != Phase::paused) ++pauses_;
  for (const Seat seat : both_seats)
    is_pause_late_ = is_pause_late_ || (is_away(seat) && players_[seat].drops_often());
  phase_ = Phase::paused;
  phase_ends_at_ = never;
  if (const auto verdict = round_.verdict()) end_round(*verdict);
}

void Referee::end_round(const Verdict& verdict) {
  last_verdict_ = verdict;
  late_inputs_until_ = -1;
  // A forfeit between rounds ends the match, but there is no round to win.
  const bool ends_round = is_round_open();
  if (ends_round) {
    match_.record(verdict);
    recorder_.end_round(round_);
    summary_builder_.end_round(round_, verdict.winner);
    results_.push_back({proto::Scope::round, verdict.winner, verdict.reason});
  }
  if (ends_round && !match_.verdict()) {
    phase_ = Phase::round_over;
    phase_ends_at_ = now_ + proto::round_over_time;
    return;
  }
  phase_ = Phase::match_over;
  for (const Seat seat : both_seats) players_[seat] = {.last_seq = players_[seat].last_seq};
  results_.push_back(
      {proto::Scope::match, verdict.winner, verdict.reason, match_id_, seed_, forfeit_cause_});
}

/// The board is updated in place, which allocates nothing unless a piece has been dealt.
void Referee::describe_board(Seat seat, proto::AckedBoard& board, bool is_new_round) const {
  const BoardState& now = round_.board(seat).state();
  if (!paced_[seat]) {
    board.later.reset();
  } else if (is_new_round || !board.later || board.pieces != now.pieces || board.hold != now.hold) {
    board.later = round_.pieces_after_previews(seat, proto::later_count);
  }
  static_cast<BoardState&>(board) = now;
  board.ack = players_[seat].last_seq.value_or(0);
}

void Referee::describe(proto::RoomState& state) const {
  const auto countdown_end =
      phase_ == Phase::countdown ? std::optional(phase_ends_at_ - started_at_) : std::nullopt;
  const auto pause_end =
      pause_ends_at_ != never ? std::optional(pause_ends_at_ - started_at_) : std::nullopt;
  bool needs_clocks = state.pause_end != pause_end || state.phase != phase_ ||
                      state.round != round_number_ || state.countdown_end != countdown_end;
  // A rematch can begin with the same round number that the last match ended on.
  const bool is_new_round = state.phase != phase_ || state.round != round_number_;
  state.phase = phase_;
  state.forfeit = forfeit_cause_;
  state.round = round_number_;
  state.countdown_end = countdown_end;
  state.pause_end = pause_end;
  if (objective_.is_against_the_clock()) state.pauses = pauses_;
  state.winner = last_verdict_ ? last_verdict_->winner : std::nullopt;
  state.reason = last_verdict_ ? std::optional(last_verdict_->reason) : std::nullopt;

  for (const Seat seat : seats_for(rules_.players)) {
    const Player& player = players_[seat];
    describe_board(seat, state.boards[seat] ? *state.boards[seat] : state.boards[seat].emplace(),
                   is_new_round);
    std::optional<proto::SeatState>& shown = state.seats[seat];
    if (!shown) continue;
    needs_clocks = needs_clocks || shown->connected == is_away(seat);
    shown->wins = match_.wins(seat);
    shown->pause = player.wants_pause;
    shown->connected = !is_away(seat);
    shown->away_until =
        is_away(seat) ? std::optional(player.forfeits_at() - started_at_) : std::nullopt;
  }
  if (needs_clocks) describe_clocks(state);
}

void Referee::describe_clocks(proto::RoomState& state) const {
  state.tick = round_.tick();
  state.clock = now_ - started_at_;
}

std::vector<proto::Result> Referee::take_results() {
  return std::exchange(results_, {});
}

MatchRecord Referee::take_record() {
  MatchRecord record{.replay = {.match = match_id_,
                                .rules = rules_,
                                .seed = seed_,
                                .paced = paced_,
                                .winner = last_verdict_->winner,
                                .reason = last_verdict_->reason},
                     .summary = summary_builder_.summary(),
                     .score = round_.board(Seat::a).state().score,
                     .level = round_.board(Seat::a).state().level,
                     .has_paused_too_often = objective_.kind() == Objective::Kind::score_attack &&
                                             pauses_ > proto::free_pauses};
  recorder_.finish(record.replay);
  record.summary.match = match_id_;
  for (const Seat seat : seats_for(rules_.players)) {
    record.players[seat].wins = match_.wins(seat);
    record.players[seat].has_played =
        players_[seat].last_seq && record.summary.seats[seat]->pieces > 0;
  }
  if (objective_.is_solo() && objective_.ranks_by_time() && last_verdict_->reason == Reason::goal) {
    record.summary.ticks = believable_time(record.summary.ticks, round_.tick() + paused_play_);
  }
  return record;
}

}  // namespace rowduel::server
