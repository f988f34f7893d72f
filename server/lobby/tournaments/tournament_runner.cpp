#include "server/lobby/tournaments/tournament_runner.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/tournament/changes.hpp"

namespace rowduel::server {
namespace {

/// A crash gives a timed tournament back at most this much of its time.
constexpr Tick clock_save_interval = seconds(15);

}  // namespace

TournamentRunner::TournamentRunner(TournamentRecord record, RoomDirectory& rooms)
    : rooms_(rooms),
      latest_(std::make_shared<Tournament>(std::move(record))),
      time_left_(latest_->record().time_left),
      clock_read_at_(rooms.now()) {
  show(latest_);
}

TournamentRecord TournamentRunner::draft() const {
  TournamentRecord record = latest_->record();
  record.time_left = time_left_;
  return record;
}

void TournamentRunner::change(TournamentRecord record, std::function<void()> then) {
  keep(std::move(record), std::move(then));
  rooms_.saver().try_now();
}

void TournamentRunner::keep(TournamentRecord record, std::function<void()> then) {
  time_left_ = record.time_left;
  latest_ = std::make_shared<Tournament>(std::move(record));
  rooms_.saver().keep({latest_, &latest_->record()},
                      [self = shared_from_this(), version = latest_, then = std::move(then)] {
                        self->show(version);
                        if (then) then();
                      });
}

void TournamentRunner::show(std::shared_ptr<const Tournament> tournament) {
  if (tournament->record().phase != proto::TournamentPhase::finished) {
    finished_at_ = never;
  } else if (finished_at_ == never) {
    finished_at_ = rooms_.now();
    if (stored_) spdlog::info("tournament \"{}\" has finished", tournament->settings().name);
  }
  stored_ = std::move(tournament);
  ++revision_;

  next_match_.assign(stored_->record().entrants.size(), nullptr);
  for (const Pairing& pairing : stored_->pairings()) {
    if (pairing.decision != nullptr || !stored_->is_running()) continue;
    for (const int entrant : {pairing.entrants.a, pairing.entrants.b}) {
      if (entrant >= 0 && next_match_[entrant] == nullptr) next_match_[entrant] = &pairing;
    }
  }
}

std::vector<Pairing> TournamentRunner::begun(int except) const {
  std::vector<Pairing> matches;
  for (const Call& call : calls_) {
    if (call.room.is_running() && call.pairing.number != except) matches.push_back(call.pairing);
  }
  return matches;
}

const Pairing* TournamentRunner::pairing(int number) const {
  if (const Pairing* listed = latest_->pairing(number)) return listed;
  if (latest_->settings().format != proto::Format::timed) return nullptr;
  const auto call =
      std::ranges::find(calls_, number, [](const Call& each) { return each.pairing.number; });
  return call == calls_.end() ? nullptr : &call->pairing;
}

LiveState TournamentRunner::live_state() const {
  LiveState live{.time_left = time_left_};
  for (const Call& call : calls_) {
    // A change is answered before the next update takes back the calls that it has undone.
    if (!is_still_wanted(call)) continue;
    proto::TournamentMatch& match =
        live.calls.emplace_back(describe(call.pairing, stored_->record()));
    match.room = call.room.name();
    if (call.room.is_running()) continue;
    match.ready_in = std::max<Tick>(0, call.reservation->deadline - rooms_.now());
    match.awaited = call.awaited;
  }
  return live;
}

proto::TournamentNews TournamentRunner::news_for(const std::string& key_hash) const {
  const TournamentRecord& record = stored_->record();
  const int own = entrant_with_key(record, key_hash);
  proto::TournamentNews news{record.id, record.settings.name, record.phase, revision_,
                             record.is_paused};
  news.entered = own != no_entrant && !record.entrants[own].is_withdrawn;
  news.may_enter = !news.entered && !tournament::check_entry(record, key_hash, false);
  if (own == no_entrant) return news;

  const proto::Standing& standing = stored_->standings()[own];
  news.player = standing.name;
  if (standing.out || record.phase == proto::TournamentPhase::finished) news.place = standing.place;
  const Pairing* next = news.entered ? next_match_[own] : nullptr;
  for (const Call& call : calls_) {
    if (call.pairing.entrants.a != own && call.pairing.entrants.b != own) continue;
    next = &call.pairing;
    news.room = call.room.name();
    if (!call.room.is_running())
      news.ready_in = std::max<Tick>(0, call.reservation->deadline - rooms_.now());
  }
  if (next == nullptr) return news;
  news.round = next->round;
  const int opponent = next->entrants.a == own ? next->entrants.b : next->entrants.a;
  if (opponent >= 0) news.opponent = record.entrants[opponent].name;
  return news;
}

void TournamentRunner::list_called(Availability& people) const {
  for (const Call& call : calls_) {
    for (const Seat seat : both_seats) people.called.insert(call.reservation->players[seat]);
  }
}

void TournamentRunner::update(Availability& people) {
  for (auto call = calls_.begin(); call != calls_.end();) {
    const bool is_over = !is_still_wanted(*call) || follow_call(*call, people);
    if (is_over) end_call(*call);
    call = is_over ? calls_.erase(call) : std::next(call);
  }
  run_clock();

  // A match that was called on an unstored result might be between the wrong two after a crash.
  if (latest_ != stored_ || !stored_->is_running() || stored_->record().is_paused ||
      rooms_.is_draining())
    return;
  stored_->settings().format == proto::Format::timed ? pair_free_players(people)
                                                     : call_due_matches(people);
}

void TournamentRunner::run_clock() {
  const Tick passed = rooms_.now() - std::exchange(clock_read_at_, rooms_.now());
  if (latest_->settings().format != proto::Format::timed || !latest_->is_running()) return;
  if (!latest_->record().is_paused) time_left_ = std::max<Tick>(0, time_left_ - passed);

  const Tick unsaved = latest_->record().time_left - time_left_;
  if (time_left_ == 0 && calls_.empty()) {
    TournamentRecord record = draft();
    record.was_ended = true;
    change(std::move(record));
  } else if (unsaved >= clock_save_interval || (unsaved > 0 && time_left_ == 0)) {
    change(draft());
  }
}

void TournamentRunner::note(const MatchFinished& event) {
  const auto call =
      std::ranges::find(calls_, &event.room, [](const Call& each) { return &each.room; });
  if (call == calls_.end()) return;
  const Replay& replay = event.record.replay;
  const bool must_replay = Verdict{replay.winner, replay.reason}.is_unfinished() ||
                           (!replay.winner && proto::is_elimination(latest_->settings().format));
  if (!must_replay && is_still_wanted(*call)) {
    TournamentRecord record = draft();
    record.decisions[call->pairing.number] = {
        call->pairing.entrants,
        replay.winner,
        proto::Ending::played,
        replay.match,
        {event.record.players.a.wins, event.record.players.b.wins}};
    keep(std::move(record), {});
  }
  for (const Seat seat : both_seats) last_played_[call->pairing.entrants[seat]] = rooms_.now();
  call->reservation->is_over = true;
  calls_.erase(call);
  ++revision_;
}

}  // namespace rowduel::server
