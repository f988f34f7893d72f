// The part of TournamentRunner that brings players to their matches.
#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/lobby/tournaments/tournament_runner.hpp"

namespace rowduel::server {
namespace {

/// Between a player's matches, so that they can read the result.
constexpr Tick break_time = seconds(5);
/// For a player who is in another duel when called.
constexpr Tick longest_extra_wait = seconds(600);
constexpr Tick extra_wait_step = seconds(30);
/// In a timed tournament, how long two who have just met wait for someone else to come free.
constexpr Tick rematch_wait = seconds(30);

bool is_playing(const Member& member, int players) {
  return member.seat && member.room->is_running() && member.room->rules().players == players;
}

bool is_a_final(proto::Stage stage) {
  return stage == proto::Stage::final || stage == proto::Stage::grand_final ||
         stage == proto::Stage::second_final;
}

}  // namespace

bool Availability::is_in_duel(const std::string& key_hash) const {
  const auto [first, last] = connections.equal_range(key_hash);
  return std::any_of(first, last, [](const auto& entry) { return is_playing(*entry.second, 2); });
}

bool TournamentRunner::is_still_wanted(const Call& call) const {
  const TournamentRecord& record = latest_->record();
  const bool is_timed = record.settings.format == proto::Format::timed;
  const Pairing* now = pairing(call.pairing.number);
  if (!latest_->is_running() || now == nullptr || !now->is_due() ||
      now->entrants != call.pairing.entrants)
    return false;
  if (call.room.is_running()) return true;

  return !record.is_paused && (!is_timed || time_left_ > 0) &&
         std::ranges::all_of(both_seats, [&](Seat seat) {
           const TournamentEntrant& entrant = record.entrants[call.pairing.entrants[seat]];
           return !entrant.is_withdrawn && entrant.key_hash == call.reservation->players[seat];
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

bool TournamentRunner::follow_call(Call& call, const Availability& people) {
  for (const Seat seat : both_seats) seat_player(call, seat, people);

  const Tick now = rooms_.now();
  Tick& deadline = call.reservation->deadline;
  const auto before = std::tuple(call.awaited, call.has_begun, deadline);
  call.has_begun = call.room.is_running();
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
  const Tick least_left = std::min(extra_wait_step, seconds(latest_->settings().no_show));
  if (is_excused && deadline - now < least_left) {
    deadline = std::min(now + 2 * least_left, call.last_deadline);
    call.room.wake();
  }
  if (before != std::tuple(call.awaited, call.has_begun, deadline)) ++revision_;

  if (call.has_begun || now < deadline || rooms_.is_draining()) return false;
  record_no_show(call);
  return true;
}

/// A client that names the feature is told of the call, and joins by itself. Any other is moved.
void TournamentRunner::seat_player(Call& call, Seat seat, const Availability& people) {
  const std::string& key_hash = call.reservation->players[seat];
  const Member* seated = call.room.seating()[seat].member;
  if ((seated != nullptr && seated->link != nullptr) || people.is_in_duel(key_hash)) return;

  Member* newest = nullptr;
  for (auto [entry, last] = people.connections.equal_range(key_hash); entry != last; ++entry) {
    Member* member = entry->second;
    if (proto::has_feature(member->features, proto::feature::tournaments) || member->is_leaving)
      continue;
    if (newest == nullptr || member->id > newest->id) newest = member;
  }
  if (newest == nullptr) return;
  if (!is_playing(*newest, 1)) return rooms_.move_to_seat(*newest, call.room);

  if (call.solo_ends_at[seat] == never) {
    call.solo_ends_at[seat] = rooms_.now() + proto::solo_warning_time;
    newest->send(proto::Said{latest_->settings().name,
                             fmt::format("Your match is ready. This game ends in {} seconds.",
                                         proto::solo_warning_time / ticks_per_second)});
  } else if (rooms_.now() >= call.solo_ends_at[seat]) {
    Room& solo = *newest->room;
    solo.update(rooms_.now());
    solo.match()->forfeit(*newest->seat);
    rooms_.publish(solo);
  }
}

void TournamentRunner::record_no_show(const Call& call) {
  // Someone who came, and whose phone then locked, has still done more than one who never did.
  const auto effort = [&](Seat seat) {
    return std::pair(call.room.seating()[seat].ready, call.has_been_ready[seat]);
  };
  std::optional<Seat> winner;
  if (effort(Seat::a) != effort(Seat::b))
    winner = effort(Seat::a) > effort(Seat::b) ? Seat::a : Seat::b;

  TournamentRecord record = draft();
  record.decisions[call.pairing.number] = {call.pairing.entrants, winner, proto::Ending::no_show};
  for (const Seat seat : both_seats) {
    if (winner == seat) continue;
    TournamentEntrant& absent = record.entrants[call.pairing.entrants[seat]];
    spdlog::info("tournament \"{}\": \"{}\" did not come to match {}", record.settings.name,
                 absent.name, call.pairing.number);
    // Or they would be paired again and again. They can enter once more.
    if (record.settings.format == proto::Format::timed) absent.is_withdrawn = true;
  }
  change(std::move(record));
}

bool TournamentRunner::is_free(int entrant, const Availability& people) const {
  const auto played = last_played_.find(entrant);
  return !people.called.contains(stored_->record().entrants[entrant].key_hash) &&
         (played == last_played_.end() || rooms_.now() >= played->second + break_time);
}

bool TournamentRunner::has_room_for_call() const {
  const int limit = stored_->settings().matches_at_once;
  return limit == 0 || std::ssize(calls_) < limit;
}

/// Everyone plays their matches in order, so that the next opponent whom they are told of is right.
void TournamentRunner::call_due_matches(Availability& people) {
  for (const Pairing* pairing : std::set(next_match_.begin(), next_match_.end())) {
    if (pairing == nullptr || !pairing->is_due()) continue;
    const bool are_both_free = std::ranges::all_of(both_seats, [&](Seat seat) {
      return next_match_[pairing->entrants[seat]] == pairing &&
             is_free(pairing->entrants[seat], people);
    });
    if (are_both_free && (!has_room_for_call() || !open_call(*pairing, people))) return;
  }
}

/// Whoever has waited longest plays the free player whom they met longest ago, or never.
void TournamentRunner::pair_free_players(Availability& people) {
  const TournamentRecord& record = stored_->record();
  std::vector<int> free;
  for (int index = 0; index < std::ssize(record.entrants); ++index) {
    const TournamentEntrant& entrant = record.entrants[index];
    if (!entrant.is_withdrawn && people.connections.contains(entrant.key_hash) &&
        !people.is_in_duel(entrant.key_hash) && is_free(index, people))
      free.push_back(index);
  }
  const auto waiting_since = [this](int entrant) {
    return last_played_.contains(entrant) ? last_played_.at(entrant) : -never;
  };
  std::ranges::stable_sort(free, {}, waiting_since);

  int number = record.decisions.empty() ? 0 : record.decisions.rbegin()->first;
  for (const Call& call : calls_) number = std::max(number, call.pairing.number);
  while (free.size() >= 2 && time_left_ > 0 && number < proto::max_tournament_matches &&
         has_room_for_call()) {
    const int first = free.front();
    free.erase(free.begin());
    std::map<int, int> last_met;
    int last_opponent = no_entrant;
    for (const auto& [match, decision] : record.decisions) {
      const auto [a, b] = decision.entrants;
      if (a == first || b == first) last_met[last_opponent = a == first ? b : a] = match;
    }
    const int second = std::ranges::min(free, {}, [&](int rival) { return last_met[rival]; });
    if (second == last_opponent && !calls_.empty() &&
        rooms_.now() < waiting_since(first) + rematch_wait)
      continue;

    std::erase(free, second);
    ++number;
    if (!open_call({number, {proto::Stage::match, number}, 0, 1, {first, second}}, people)) return;
  }
}

bool TournamentRunner::open_call(const Pairing& pairing, Availability& people) {
  const TournamentRecord& record = stored_->record();
  const TournamentEntrant& a = record.entrants[pairing.entrants.a];
  const TournamentEntrant& b = record.entrants[pairing.entrants.b];
  const auto reservation = std::make_shared<Reservation>(
      Reservation{{a.key_hash, b.key_hash}, rooms_.now() + seconds(record.settings.no_show)});
  RoomOptions options{.rules = record.settings.rules,
                      .tournament = proto::RoomPurpose{record.settings.name, pairing.round}};
  if (is_a_final(pairing.round.stage))
    options.rules.first_to = record.settings.final_first_to.value_or(options.rules.first_to);

  Room* room = rooms_.open_unnamed(std::move(options), reserved_policy(reservation));
  if (room == nullptr) return false;
  spdlog::info(R"(tournament "{}": "{}" and "{}" are called to room "{}")", record.settings.name,
               a.name, b.name, room->name());
  calls_.push_back({pairing, *room, reservation, reservation->deadline + longest_extra_wait});
  people.called.insert({a.key_hash, b.key_hash});
  for (const Seat seat : both_seats) seat_player(calls_.back(), seat, people);
  ++revision_;
  return true;
}

}  // namespace rowduel::server
