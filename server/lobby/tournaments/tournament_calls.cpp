// This part of TournamentRunner brings players to their matches.
#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/lobby/tournaments/tournament_runner.hpp"

namespace rowduel::server {
namespace {

/// A player rests this long between matches, so that they can read the result.
constexpr Tick break_time = seconds(5);
/// A player who is in another duel when called gets up to this much more time.
constexpr Tick longest_extra_wait = seconds(600);
constexpr Tick extra_wait_step = seconds(30);
/// In a timed tournament, two who have just met wait this long for someone else to come free.
constexpr Tick rematch_wait = seconds(120);

}  // namespace

bool TournamentRunner::is_held(const Pairing& match) const {
  return tournament().settings().hold_final && proto::is_final(match.round.stage);
}

bool TournamentRunner::is_still_wanted(const Call& call) const {
  const std::optional<Pairing> now = tournament().pairing(call.pairing.number);
  const bool is_due =
      now ? now->is_due() && now->entrants == call.pairing.entrants : tournament().is_timed();
  if (!tournament().is_running() || !is_due) return false;
  if (call.room.is_running()) return true;
  if (is_held(call.pairing)) return false;

  const TournamentHeading& heading = tournament().heading();
  const bool is_out_of_time = tournament().is_timed() && (time_left_ == 0 || heading.is_closing);
  return !heading.is_paused && !is_out_of_time && std::ranges::all_of(both_seats, [&](Seat seat) {
    const int entrant = call.pairing.entrants[seat];
    return !tournament().is_gone(entrant) &&
           tournament().entrants()[entrant].player == call.reservation->players[seat];
  });
}

void TournamentRunner::end_call(Call& call) {
  ++revision_;
  call.reservation->is_over = true;
  call.room.update(rooms_.now());
  // The end of the match comes back as an event, by which time this call must be gone. So the room
  // is left to publish itself on the next tick.
  if (Referee* match = call.room.match()) match->abandon();
  call.room.wake();
}

bool TournamentRunner::follow_call(Call& call, Availability& people) {
  seat_players(call, people);

  const Tick now = rooms_.now();
  Tick& deadline = call.reservation->deadline;
  const auto before = std::tuple(call.awaited, call.has_begun, call.wins, deadline);
  call.has_begun = call.room.is_running();
  if (call.has_begun) call.wins = call.room.referee()->wins();
  call.awaited.clear();
  bool is_excused = rooms_.excuses_absence();
  for (const Seat seat : both_seats) {
    if (call.room.seating()[seat].ready) {
      call.has_been_ready[seat] = true;
    } else {
      call.awaited.push_back(seat);
      is_excused = is_excused || people.is_in_duel(call.reservation->players[seat]);
    }
  }
  const Tick least_left = std::min(extra_wait_step, seconds(tournament().settings().no_show));
  if (is_excused && deadline - now < least_left) {
    deadline = std::min(now + 2 * least_left, call.last_deadline);
    call.room.wake();
  }
  if (before != std::tuple(call.awaited, call.has_begun, call.wins, deadline)) ++revision_;

  if (call.has_begun || now < deadline || rooms_.is_draining() || people.calls_left == 0)
    return false;
  --people.calls_left;
  record_no_show(call);
  return true;
}

void TournamentRunner::seat_players(Call& call, const Availability& people) {
  for (const Seat seat : both_seats)
    call.ushers[seat].bring(call.reservation->players[seat], call.room, seat, people, rooms_);
}

void TournamentRunner::record_no_show(const Call& call) {
  // Someone who came, and whose phone then locked, has still done more than one who never did.
  const auto effort = [&](Seat seat) {
    return std::pair(call.room.seating()[seat].ready, call.has_been_ready[seat]);
  };
  std::optional<Seat> winner;
  if (effort(Seat::a) != effort(Seat::b))
    winner = effort(Seat::a) > effort(Seat::b) ? Seat::a : Seat::b;

  Pairing result = call.pairing;
  result.decision = {result.entrants, winner, proto::Ending::no_show};
  std::set<std::string> absent;
  for (const Seat seat : both_seats) {
    if (winner == seat) continue;
    const TournamentEntrant& entrant = tournament().entrants()[result.entrants[seat]];
    spdlog::info("tournament \"{}\": \"{}\" did not come to match {}", tournament().settings().name,
                 entrant.name, result.number);
    absent.insert(entrant.player);
  }
  keeper_.add_result(result);
  // Otherwise they would be paired again and again. They can enter once more.
  if (tournament().is_timed() || tournament().is_swiss())
    keeper_.add_fact([absent](const Tournament& now) { return tournament::withdraw(now, absent); });
}

bool TournamentRunner::is_free(int entrant, const Availability& people) const {
  const auto played = last_played_.find(entrant);
  return !tournament().is_gone(entrant) &&
         !people.called.contains(tournament().entrants()[entrant].player) &&
         (played == last_played_.end() || rooms_.now() >= played->second + break_time);
}

/// Everyone plays their matches in order, so that the next opponent whom they are told of is right.
/// Only a latecomer to a round robin also plays someone who is waiting for another match.
void TournamentRunner::call_due_matches(Availability& people) {
  if (people.calls_left == 0) return;
  std::vector<Pairing> due;
  for (int entrant = 0; entrant < tournament().entrant_count(); ++entrant) {
    const std::optional<Pairing> next =
        is_free(entrant, people) ? tournament().next_match(entrant) : std::nullopt;
    if (!next || !next->is_due() || next->entrants.b != entrant || is_held(*next)) continue;
    if (tournament().next_match(next->entrants.a)->number == next->number ||
        (tournament().is_round_robin() && tournament().round_robin().is_extra(*next)))
      due.push_back(*next);
  }
  std::ranges::sort(due, {}, [this](const Pairing& match) {
    return tournament().is_round_robin() ? std::pair(match.round.number, match.slot)
                                         : std::pair(match.number, 0);
  });
  for (const Pairing& match : due) {
    const bool are_free = is_free(match.entrants.a, people) && is_free(match.entrants.b, people);
    if (are_free && !open_call(match, people)) return;
  }
}

void TournamentRunner::pair_free_players(Availability& people) {
  if (time_left_ == 0 || tournament().heading().is_closing || people.calls_left == 0) return;
  std::vector<int> free;
  int present = 0;
  for (int index = 0; index < tournament().entrant_count(); ++index) {
    const std::string& player = tournament().entrants()[index].player;
    if (tournament().is_gone(index) || !people.connections.contains(player)) continue;
    const bool is_in_duel = people.is_in_duel(player);
    if (!is_in_duel || people.called.contains(player)) ++present;
    if (!is_in_duel && is_free(index, people)) free.push_back(index);
  }
  const auto waiting_since = [this](int entrant) {
    return last_played_.contains(entrant) ? last_played_.at(entrant) : -never;
  };
  std::ranges::stable_sort(free, {}, waiting_since);
  const auto may_meet_again = [&](int entrant) {
    return present == 2 || rooms_.now() >= waiting_since(entrant) + rematch_wait;
  };

  int number = tournament().record().decisions.last_number();
  for (const Call& call : calls_) number = std::max(number, call.pairing.number);
  for (const Pairing& result : keeper_.results()) number = std::max(number, result.number);
  for (const PerSeat<int> pair : meetings_.pair(std::move(free), may_meet_again)) {
    ++number;
    if (number > proto::max_tournament_matches || !open_call(timed_pairing(number, pair), people))
      return;
  }
}

bool TournamentRunner::open_call(const Pairing& pairing, Availability& people) {
  const proto::TournamentCreate& settings = tournament().settings();
  if (people.calls_left == 0 ||
      (settings.matches_at_once > 0 && std::ssize(calls_) >= settings.matches_at_once))
    return false;
  const TournamentEntrant& a = tournament().entrants()[pairing.entrants.a];
  const TournamentEntrant& b = tournament().entrants()[pairing.entrants.b];
  const auto reservation = std::make_shared<Reservation>(
      Reservation{{a.player, b.player}, rooms_.now() + seconds(settings.no_show)});
  RoomOptions options{
      .rules = settings.rules,
      .tournament = proto::RoomPurpose{settings.name, pairing.round, {a.seed, b.seed}}};
  if (proto::is_final(pairing.round.stage))
    options.rules.first_to = settings.final_first_to.value_or(options.rules.first_to);

  Room* room = rooms_.open_unnamed(std::move(options), reserved_policy(reservation));
  if (room == nullptr) return false;
  spdlog::info(R"(tournament "{}": "{}" and "{}" are called to room "{}")", settings.name, a.name,
               b.name, room->name());
  calls_.push_back({pairing, *room, reservation, reservation->deadline + longest_extra_wait});
  people.called.insert(a.player);
  people.called.insert(b.player);
  --people.calls_left;
  seat_players(calls_.back(), people);
  ++revision_;
  return true;
}

}  // namespace rowduel::server
