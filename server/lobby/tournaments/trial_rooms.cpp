#include "server/lobby/tournaments/trial_rooms.hpp"

#include <algorithm>

#include "server/tournament/secret_seed.hpp"
#include "server/tournament/time_trial.hpp"

namespace rowduel::server {
namespace {

/// Keeps the one seat for its entrant, and gives each of their tries its seed.
class TrialSeat final : public SeatingPolicy {
 public:
  explicit TrialSeat(std::shared_ptr<TrialTerms> terms) : terms_(std::move(terms)) {}

  std::optional<Seat> seat_for(const Member& newcomer, const Seating& seating) const override {
    return newcomer.player == terms_->player && !terms_->is_over ? seating.empty_seat()
                                                                 : std::nullopt;
  }

  bool is_open_to_all() const override { return false; }
  bool expects_players() const override { return !terms_->is_over; }
  bool allows_match() const override {
    return terms_->may_begin_try && terms_->tries < proto::max_tries;
  }

  std::optional<std::uint64_t> next_seed() const override {
    return seed_from_secret(terms_->secret, std::to_string(terms_->tries + 1));
  }

  void note_match_start() override { ++terms_->tries; }
  void note_result(Seating& /*seating*/, std::optional<Seat> /*winner*/, Tick /*now*/) override {}
  void arrange(Seating& /*seating*/, Tick /*now*/) override {}
  Tick next_deadline(Tick /*now*/) const override { return never; }

 private:
  std::shared_ptr<TrialTerms> terms_;
};

/// A game with a time limit of its own can always be played to its end.
Tick time_for_last_try(const Rules& rules) {
  const Tick limit = objective_of(rules).time_limit();
  return proto::last_try_time + (limit == never ? 0 : limit);
}

}  // namespace

bool TrialRooms::has_running_tries() const {
  return std::ranges::any_of(own_rooms_,
                             [](const auto& entry) { return entry.second.room.is_running(); });
}

const Room* TrialRooms::room_of(int entrant) const {
  const auto found = own_rooms_.find(entrant);
  const bool is_open =
      found != own_rooms_.end() && tournament().is_running() && !tournament().is_gone(entrant);
  return is_open ? &found->second.room : nullptr;
}

void TrialRooms::list_called(Availability& people) const {
  for (const auto& [entrant, own] : own_rooms_)
    people.called.insert(tournament().entrants()[entrant].player);
}

bool TrialRooms::update(Availability& people, bool has_time) {
  const Tick last_try_time = time_for_last_try(tournament().settings().rules);
  last_tries_end_at_ =
      has_time ? never : std::min(last_tries_end_at_, rooms_.now() + last_try_time);
  const bool may_begin_try =
      has_time && tournament().is_running() && !tournament().heading().is_paused;

  bool has_changed = false;
  for (auto entry = own_rooms_.begin(); entry != own_rooms_.end();) {
    const bool is_over = follow(entry->first, entry->second, people, may_begin_try);
    entry = is_over ? own_rooms_.erase(entry) : std::next(entry);
    has_changed = has_changed || is_over;
  }
  if (!may_begin_try || rooms_.is_draining()) return has_changed;
  for (int entrant = 0; entrant < tournament().entrant_count() && people.calls_left > 0; ++entrant)
    has_changed = open(entrant, people) || has_changed;
  return has_changed;
}

bool TrialRooms::follow(int entrant, OwnRoom& own, const Availability& people, bool may_begin_try) {
  TrialTerms& terms = *own.terms;
  if (std::exchange(own.tries_noted, terms.tries) != terms.tries)
    keeper_.add_fact([entrant, number = terms.tries](const Tournament& now) {
      return with_try(now, entrant, number);
    });

  const bool is_wanted =
      room_of(entrant) != nullptr && tournament().entrants()[entrant].player == terms.player;
  const bool may_begin = is_wanted && may_begin_try;
  if (std::exchange(terms.may_begin_try, may_begin) != may_begin) own.room.wake();
  if (is_wanted && rooms_.now() < last_tries_end_at_) {
    own.usher.bring(terms.player, own.room, Seat::a, people, rooms_);
    return false;
  }

  own.room.update(rooms_.now());
  // The end of the try comes back as an event when the room next publishes itself.
  if (Referee* match = own.room.match()) match->abandon();
  own.room.wake();
  // Until the keeper has taken the last try in, another room would give the player the same pieces.
  terms.is_over =
      !is_wanted && !own.room.is_running() && tournament().entrants()[entrant].tries >= terms.tries;
  return terms.is_over;
}

bool TrialRooms::open(int entrant, Availability& people) {
  const std::string& player = tournament().entrants()[entrant].player;
  if (own_rooms_.contains(entrant) || tournament().is_gone(entrant) ||
      people.called.contains(player) || !people.connections.contains(player))
    return false;
  const TournamentHeading& heading = tournament().heading();
  const auto terms = std::make_shared<TrialTerms>(
      TrialTerms{player, heading.secret, tries_begun(tournament(), player)});
  Room* room = rooms_.open_unnamed(
      {.rules = heading.settings.rules,
       .tournament = proto::RoomPurpose{heading.settings.name, {proto::Stage::time_trial}},
       .trial = heading.id},
      std::make_unique<TrialSeat>(terms));
  if (room == nullptr) return false;
  own_rooms_.emplace(entrant, OwnRoom{*room, terms, terms->tries})
      .first->second.usher.bring(player, *room, Seat::a, people, rooms_);
  people.called.insert(player);
  --people.calls_left;
  return true;
}

void TrialRooms::note(const MatchFinished& event) {
  const auto own = std::ranges::find(own_rooms_, &event.room,
                                     [](const auto& entry) { return &entry.second.room; });
  const MatchRecord& record = event.record;
  if (own == own_rooms_.end() || record.has_paused_too_often || record.is_abandoned ||
      !objective_of(record.replay.rules).sets_score(record.replay.reason, record.score))
    return;
  const Try result{own->second.terms->tries, MatchId(record.replay.match), record.summary.ticks,
                   record.score};
  keeper_.add_fact([entrant = own->first, result](const Tournament& now) {
    return with_try(now, entrant, result.number, result);
  });
}

}  // namespace rowduel::server
