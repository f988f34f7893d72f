#include "server/lobby/tournaments/tournament_runner.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <ctime>

#include "server/tournament/consequences.hpp"
#include "server/tournament/time_trial.hpp"

namespace rowduel::server {
namespace {

/// A crash gives a format with a clock back at most this much of its time.
constexpr Tick clock_save_interval = seconds(15);
/// The podium stays on the TV, and the players' places in their menus, for this long.
constexpr int podium_seconds = 30 * 60;
/// Someone who kept leaving and entering would keep their opponents from playing.
constexpr RateLimit<> return_limit{3, seconds(60)};

}  // namespace

TournamentRunner::TournamentRunner(TournamentRecord record, bool is_stored, RoomDirectory& rooms)
    : rooms_(rooms),
      keeper_(std::move(record), is_stored, std::bind_front(&TournamentRunner::show, this)),
      time_left_(tournament().heading().time_left),
      clock_read_at_(rooms.now()) {
  if (tournament().is_finished()) {
    const bool is_recent = std::time(nullptr) - tournament().heading().saved_at <= podium_seconds;
    shown_until_ = is_recent ? rooms.now() + seconds(podium_seconds) : 0;
  }
  if (tournament().is_timed()) {
    tournament().record().decisions.for_each([this](int number, const Decision& decision) {
      meetings_.note(number, decision.entrants);
    });
  }
  show({});
  if (!tournament().is_running()) return;

  // Another program may have banned or unbanned someone while no server ran this.
  std::set<int> returned;
  tournament().record().decisions.for_each([&](int, const Decision& decision) {
    for (const Seat seat : both_seats) {
      if (decision.ending == proto::Ending::withdrawal && decision.winner != seat &&
          !tournament().is_gone(decision.entrants[seat]))
        returned.insert(decision.entrants[seat]);
    }
  });
  for (const int entrant : returned) bring_back(entrant);
  add_consequences();
}

void TournamentRunner::show(const TournamentUpdate& update) {
  ++revision_;
  if (!tournament().is_finished()) {
    shown_until_ = never;
  } else if (shown_until_ == never) {
    shown_until_ = rooms_.now() + seconds(podium_seconds);
    spdlog::info("tournament \"{}\" has finished", tournament().settings().name);
  }
  standings_.clear();
  const bool has_places_early = tournament().is_elimination() || tournament().is_time_trial();
  if (tournament().is_finished() || (tournament().is_running() && has_places_early))
    standings_ = standings_by_entrant(tournament());
  if (!tournament().is_timed()) return;
  for (const auto& [number, decision] : update.decisions) {
    if (decision) meetings_.note(number, decision->entrants);
  }
}

bool TournamentRunner::is_shown() const {
  return keeper_.is_stored() && !tournament().heading().is_deleted() && rooms_.now() < shown_until_;
}

void TournamentRunner::follow(const Changes& changes) {
  const auto gives_walkovers = [this](int entrant) {
    return tournament().is_gone(entrant) || tournament().has_other_entry(entrant);
  };
  std::vector<int> gave_walkovers;
  for (int entrant = 0; entrant < tournament().entrant_count(); ++entrant) {
    if (gives_walkovers(entrant)) gave_walkovers.push_back(entrant);
  }
  if (!keeper_.follow(changes)) return;
  show({});
  // An unban next week must not call the matches of a tournament that everyone has left.
  if (!tournament().heading().starters || !is_shown()) return;
  for (const int entrant : gave_walkovers) {
    if (!gives_walkovers(entrant)) bring_back(entrant);
  }
  add_consequences();
}

void TournamentRunner::add_consequences() {
  if (!next_consequence(tournament()).empty()) keeper_.add_fact(next_consequence);
}

void TournamentRunner::bring_back(int entrant) {
  keeper_.add_fact([this, entrant](const Tournament& now) -> tournament::Plan {
    if (now.is_gone(entrant) || now.heading().was_ended || now.heading().early_end)
      return TournamentUpdate{};
    return tournament::bring_back(now, entrant, begun());
  });
}

std::vector<Pairing> TournamentRunner::begun(int except) const {
  std::vector<Pairing> matches = keeper_.results();
  for (const Call& call : calls_) {
    if (call.room.is_running()) matches.push_back(call.pairing);
  }
  std::erase_if(matches, [except](const Pairing& match) { return match.number == except; });
  return matches;
}

std::optional<Pairing> TournamentRunner::pairing(const Tournament& in, int number) const {
  if (std::optional<Pairing> listed = in.pairing(number); listed || !in.is_timed()) return listed;
  const auto call =
      std::ranges::find(calls_, number, [](const Call& each) { return each.pairing.number; });
  return call == calls_.end() ? std::nullopt : std::optional(call->pairing);
}

const TournamentRunner::Call* TournamentRunner::call_of(int entrant) const {
  const auto call = std::ranges::find_if(
      calls_, [entrant](const Call& each) { return each.pairing.includes(entrant); });
  return call == calls_.end() ? nullptr : &*call;
}

bool TournamentRunner::has_match_in_hand(int entrant) const {
  return call_of(entrant) != nullptr ||
         std::ranges::any_of(keeper_.results(),
                             [entrant](const Pairing& match) { return match.includes(entrant); });
}

LiveState TournamentRunner::live_state() const {
  LiveState live{.time_left = time_left_};
  live.calls.reserve(calls_.size());
  for (const Call& call : calls_) {
    // A change is answered before the next update takes back the calls that it has undone.
    if (!is_still_wanted(call)) continue;
    proto::TournamentMatch& match = live.calls.emplace_back(describe(call.pairing, tournament()));
    match.room = call.room.name();
    if (call.room.is_running()) {
      match.wins = {call.wins.a, call.wins.b};
      continue;
    }
    match.ready_in = std::max<Tick>(0, call.reservation->deadline - rooms_.now());
    match.awaited = call.awaited;
  }
  return live;
}

proto::TournamentNews TournamentRunner::news_for(const std::string& player) const {
  const TournamentHeading& heading = tournament().heading();
  const int own = tournament().entrant_of(player);
  proto::TournamentNews news{heading.id, heading.settings.name, heading.phase, revision_,
                             heading.is_paused};
  if (heading.is_cancelled) news.cancelled = true;
  news.entered = own != no_entrant && !tournament().is_gone(own);
  news.may_enter = tournament::takes_entry_of(tournament(), player);
  if (tournament().is_time_trial()) news.time_left = heading.is_closing ? 0 : time_left_;
  if (tournament().is_finished()) {
    for (const proto::Standing& each : standings_) {
      if (each.place == 1 && news.champions.size() < proto::max_listed_champions)
        news.champions.push_back(each.name);
    }
  }
  if (own == no_entrant) return news;

  news.player = tournament().entrants()[own].shown_name();
  if (!standings_.empty()) {
    // A final can be won while the match for third place goes on.
    const bool has_played_all =
        tournament().is_elimination() && news.entered && !tournament().next_match(own);
    if (standings_[own].out || has_played_all || tournament().is_finished())
      news.place = standings_[own].place;
  }
  if (tournament().is_time_trial()) {
    news.tries = tries_begun(tournament(), player);
    if (!standings_.empty()) news.rank = standings_[own].place;
    if (const Room* room = trial_rooms_.room_of(own)) news.room = room->name();
  } else {
    add_next_match(own, news);
  }
  return news;
}

void TournamentRunner::add_next_match(int entrant, proto::TournamentNews& news) const {
  const Swiss swiss = tournament().swiss();
  if (tournament().is_running() && swiss.round_count() > 0 &&
      swiss.bye_in(swiss.round_count()) == entrant)
    news.has_bye = true;
  std::optional<Pairing> next = news.entered ? tournament().next_match(entrant) : std::nullopt;
  if (const Call* call = call_of(entrant); call != nullptr && is_still_wanted(*call)) {
    next = call->pairing;
    news.room = call->room.name();
    if (!call->room.is_running())
      news.ready_in = std::max<Tick>(0, call->reservation->deadline - rooms_.now());
  }
  if (!next) return;
  news.round = next->round;
  news.is_held = !news.room && next->is_due() && is_held(*next);
  if (const int opponent = next->opponent_of(entrant); opponent >= 0)
    news.opponent = tournament().entrants()[opponent].shown_name();
}

void TournamentRunner::note_entry(const std::string& id,
                                  const std::optional<std::string>& address) {
  arrivals_[id] = {address, ++revision_};
  if (arrivals_.size() <= 2 * std::size_t{proto::max_entrants}) return;
  std::erase_if(arrivals_, [this](const auto& arrival) {
    return std::ranges::count(tournament().entrants(), arrival.first, &TournamentEntrant::id) == 0;
  });
}

int TournamentRunner::entrant_to_displace(const Tournament& in, Members& members) const {
  if (in.entrant_count() < proto::max_entrants) return no_entrant;
  const Availability people(members);
  std::map<std::string, std::vector<std::pair<std::int64_t, int>>> absent;
  for (int index = 0; index < in.entrant_count(); ++index) {
    const TournamentEntrant& entrant = in.entrants()[index];
    const auto found = arrivals_.find(entrant.id);
    const Arrival arrival = found == arrivals_.end() ? Arrival{} : found->second;
    const bool has_played =
        meetings_.has_played(index) || has_match_in_hand(index) || in.tally_of(index) != Tally{};
    if (arrival.address && !has_played && !people.connections.contains(entrant.player))
      absent[*arrival.address].emplace_back(arrival.order, index);
  }
  for (const auto& [address, entrants] : absent) {
    if (std::ssize(entrants) > max_absent_per_address) return std::ranges::max(entrants).second;
  }
  return no_entrant;
}

Tick TournamentRunner::take_return(const std::string& player) {
  const int entrant = tournament().entrant_of(player);
  if (entrant == no_entrant || !tournament::takes_entry_of(tournament(), player)) return 0;
  RateLimit<>& limit = returns_.try_emplace(entrant, return_limit).first->second;
  return limit.take(rooms_.now()) ? 0 : limit.wait(rooms_.now());
}

void TournamentRunner::forfeit_match_of(const std::string& player) {
  const int entrant = tournament().entrant_of(player);
  const Call* call = call_of(entrant);
  if (call == nullptr || !call->room.is_running()) return;
  // This is stored with the forfeit, from which a Swiss tournament's next round may follow.
  keeper_.add_fact([player](const Tournament& now) { return tournament::withdraw(now, {player}); });
  Room& room = call->room;
  room.update(rooms_.now());
  room.match()->forfeit(call->pairing.entrants.a == entrant ? Seat::a : Seat::b,
                        proto::Forfeit::withdrawn);
  rooms_.publish(room);
}

void TournamentRunner::list_called(Availability& people) const {
  const auto list = [&](const Pairing& match) {
    for (const Seat seat : both_seats)
      people.called.insert(tournament().entrants()[match.entrants[seat]].player);
  };
  for (const Call& call : calls_) list(call.pairing);
  for (const Pairing& result : keeper_.results()) list(result);
  trial_rooms_.list_called(people);
}

void TournamentRunner::update(Availability& people) {
  for (auto call = calls_.begin(); call != calls_.end();) {
    const bool is_over = !is_still_wanted(*call) || follow_call(*call, people);
    if (is_over) end_call(*call);
    call = is_over ? calls_.erase(call) : std::next(call);
  }
  run_clock();
  if (tournament().is_time_trial()) {
    const bool has_time = time_left_ > 0 && !tournament().heading().is_closing;
    if (trial_rooms_.update(people, has_time)) ++revision_;
    return;
  }
  if (!tournament().is_running() || tournament().heading().is_paused || rooms_.is_draining())
    return;
  tournament().is_timed() ? pair_free_players(people) : call_due_matches(people);
}

void TournamentRunner::run_clock() {
  const Tick passed = rooms_.now() - std::exchange(clock_read_at_, rooms_.now());
  if (!tournament().has_clock() || !tournament().is_running()) return;
  const TournamentHeading& heading = tournament().heading();
  if (!heading.is_paused && !heading.is_closing)
    time_left_ = std::max<Tick>(0, time_left_ - passed);

  const Tick unsaved = heading.time_left - time_left_;
  const bool must_save = unsaved >= clock_save_interval || (unsaved > 0 && time_left_ == 0);
  const auto is_over = [this](const Tournament& now) {
    return (time_left_ == 0 || now.heading().is_closing) && calls_.empty() &&
           !trial_rooms_.has_running_tries();
  };
  if (keeper_.wants_write() || (!must_save && !is_over(tournament()))) return;
  // Every write stores the clock, so this need only say whether it has run out.
  keeper_.add_fact([is_over](const Tournament& now) {
    TournamentUpdate update{.heading = now.heading()};
    update.heading->was_ended = now.heading().was_ended || is_over(now);
    return update;
  });
}

void TournamentRunner::note(const MatchFinished& event) {
  trial_rooms_.note(event);
  const auto call =
      std::ranges::find(calls_, &event.room, [](const Call& each) { return &each.room; });
  if (call == calls_.end()) return;
  const Replay& replay = event.record.replay;
  const bool must_replay = Verdict{replay.winner, replay.reason}.is_unfinished() ||
                           (!replay.winner && tournament().is_elimination());
  // The walkover that follows a ban decides the match, since that can be taken back.
  const bool is_by_ban =
      replay.winner && !tournament().is_timed() &&
      tournament().entrants()[call->pairing.entrants[other(*replay.winner)]].is_hidden;
  if (!must_replay && !is_by_ban && is_still_wanted(*call)) {
    Pairing result = call->pairing;
    result.decision = {result.entrants, replay.winner, proto::Ending::played,
                       MatchId(replay.match)};
    for (const Seat seat : both_seats)
      result.decision->wins[seat] = static_cast<std::int16_t>(event.record.players[seat].wins);
    keeper_.add_result(result);
  }
  for (const Seat seat : both_seats) last_played_[call->pairing.entrants[seat]] = rooms_.now();
  call->reservation->is_over = true;
  calls_.erase(call);
  ++revision_;
}

}  // namespace rowduel::server
