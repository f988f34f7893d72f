#include "server/lobby/rooms/room.hpp"

#include <algorithm>

#include "server/records/refusals.hpp"

namespace rowduel::server {

namespace {

constexpr std::size_t max_bans = 64;

std::unique_ptr<SeatingPolicy> policy_for(bool winner_stays) {
  return winner_stays ? winner_stays_policy() : first_come_policy();
}

}  // namespace

Room::Room(RoomOptions options, RoomContext& context, std::unique_ptr<SeatingPolicy> policy)
    : options_(std::move(options)),
      context_(context),
      timer_(context.timers.size()),
      seating_(options_.rules.players),
      policy_(policy ? std::move(policy) : policy_for(options_.winner_stays)) {
  context.timers.push_back({0, this});
  handicaps_.give(rules().handicap, seating_);
}

Room::~Room() {
  note_change();
  context_.timers.back().room->timer_ = timer_;
  context_.timers[timer_] = context_.timers.back();
  context_.timers.pop_back();
}

proto::Phase Room::phase() const {
  if (!referee_) return proto::Phase::waiting;
  const bool is_untold = referee_->phase() == proto::Phase::match_over && !state_.summary;
  return is_untold ? proto::Phase::round_over : referee_->phase();
}

proto::Error Room::why_kept_back() const {
  return rules().challenge ? challenge_kept_back() : try_kept_back();
}

proto::RoomSummary Room::summary() const {
  proto::RoomSummary summary{.room = name(), .locked = is_locked()};
  if (is_locked()) return summary;
  summary.spectators = static_cast<int>(seating_.spectators().size());
  summary.phase = phase();
  summary.rules = rules();
  if (summary.rules.setup) summary.rules.setup = Setup{};
  if (summary.rules.setup_b) summary.rules.setup_b = Setup{};
  summary.queue = static_cast<int>(seating_.queue().size());
  summary.winner_stays = options_.winner_stays;
  summary.tournament = options_.tournament;
  summary.reserved = is_own_game();
  summary.queue_held = publisher_.published().queue_held;
  for (const Member* player : seating_.players()) {
    summary.players.push_back(player->name);
    summary.wins.push_back(
        publisher_.published().seats[*player->seat].value_or(proto::SeatState{}).wins);
  }
  return summary;
}

bool Room::is_banned(const Member& member, const BanCheck& check) const {
  return std::ranges::any_of(bans_, [&](const Ban& ban) { return check.applies(ban, member); });
}

void Room::update(Tick now) {
  now_ = now;
  note_contact();
  if (!absentees_.empty() && absentees_.expire(now)) note_new_absentees();
  if (!is_running()) return arrange_seats();
  referee_->excuse_absences_until(context_.excused_until);
  referee_->update(now);
  for (const Seat seat : seating_.seats()) {
    referee_->set_away(seat, now >= counts_as_away_at(*seating_[seat].member));
  }
}

void Room::publish(const Member* mover) {
  if (is_running()) referee_->limit_pause(seating_.waiting_count() > 0);
  if (is_running() && referee_->phase() == proto::Phase::match_over && !is_storing_) finish_match();
  if (is_running() && !seating_.spectators().empty() && !std::exchange(is_watched_, true))
    context_.on_first_watched(*this);
  if (!is_storing_) {
    describe();
    publisher_.send_changes(state_, mover, context_.is_busy);
  }
  if (publisher_.owes_snapshots()) {
    publisher_.send_snapshots({.room = name(),
                               .rules = rules(),
                               .winner_stays = options_.winner_stays,
                               .locked = is_locked(),
                               .tournament = options_.tournament,
                               .reserved = is_own_game(),
                               .seat_pass = options_.seat_pass});
  }
  if (!is_storing_ && referee_) {
    for (proto::Result& result : referee_->take_results()) {
      if (is_kept_back()) result.seed.reset();
      publisher_.send(result);
    }
  }
  context_.timers[timer_].at = is_storing_ ? never : next_deadline();
}

void Room::describe() {
  seating_.describe(state_, now_);
  if (referee_) referee_->describe(state_);
  // The others get a newcomer's fresh clocks too, so that everyone holds the same state.
  const bool needs_clocks = publisher_.owes_snapshots();
  Tick deadline = never;
  if (is_running()) {
    if (needs_clocks) referee_->describe_clocks(state_);
  } else {
    deadline = std::min(policy_->ready_deadline(), pairing_deadline_);
    for (const Member* player : seating_.players()) {
      state_.seats[*player->seat]->connected = player->is_present();
    }
  }
  if (std::exchange(shown_deadline_, deadline) == deadline && !needs_clocks) return;
  state_.ready_in =
      deadline == never ? std::nullopt : std::optional(std::max<Tick>(0, deadline - now_));
}

void Room::add(Member& member, std::optional<Seat> seat) {
  member.room = this;
  member.sent_out_for.reset();
  member.last_result.reset();
  seating_.enter(member);
  welcome_back(member);
  publisher_.owe_snapshot(member);
  if (seat) seating_.sit(member, *seat);
  arrange_seats();
}

void Room::remove(Member& member) {
  // The member who leaves is first sent all changes up to now, with its name still in its seat.
  publish();
  const bool is_waited_for = is_waited_for_after_drop(member);
  if (is_waited_for) wait_for(place_for(member), member.dropped_at + proto::room_kept_time);
  drop_spectator(member);
  if (is_waited_for) {
    // They may have come back by a new connection before the old one was found to be dead.
    for (Member* present : seating_.everyone()) {
      if (present->link != nullptr) welcome_back(*present);
    }
  }
  arrange_seats();
}

void Room::drop_spectator(Member& spectator) {
  note_change();
  handicaps_.note_leaving(spectator);
  seating_.leave(spectator);
  publisher_.forget(spectator);
  spectator.room = nullptr;
}

void Room::ban(const Member& member, Ban ban) {
  if (bans_.size() == max_bans) bans_.erase(bans_.begin());
  bans_.push_back(std::move(ban));
  note_change();
  publisher_.withdraw_chat_of(member);
}

void Room::enqueue(Member& spectator) {
  seating_.enqueue(spectator);
  arrange_seats();
}

void Room::stand_aside(Member& member) {
  if (member.seat) seating_.stand(member);
  seating_.dequeue(member);
  arrange_seats();
}

void Room::move_in_queue(Member& member, std::size_t position) {
  if (member.seat) seating_.stand(member);
  seating_.move_in_queue(member, position);
  arrange_seats();
}

void Room::hold_queue(bool on) {
  seating_.hold_queue(on);
  arrange_seats();
}

void Room::hand_over(Member& from, Member& to) {
  seating_.hand_over(from, to);
  if (!to.seat || !is_running()) return;
  // It is the same player, so the match goes on.
  seating_.take_moved();
  seating_[*to.seat].ready = true;
  to.is_paced = to.is_paced && from.is_paced;
}

void Room::follow(const PlayerState& player) {
  if (absentees_.follow(player)) note_new_absentees();
  for (const Seat seat : both_seats) {
    if (!state_.summary || !state_.summary->seats[seat] || summary_ids_[seat] != player.id)
      continue;
    state_.summary->seats[seat]->name = player.is_hidden() ? proto::hidden_name : player.name;
    wake();
  }
}

void Room::ready(Seat seat) {
  if (is_running()) return;
  seating_[seat].ready = true;
  seating_[seat].member->has_missed_turn = seating_[seat].member->contact.is_asleep = false;
  arrange_seats();
}

void Room::change(Rules rules, bool winner_stays) {
  seating_[Seat::a].ready = seating_[Seat::b].ready = false;
  // This comes before anyone moves, since the maker meant them for those who are seated now.
  handicaps_.give(rules.handicap, seating_);
  // The old policy is told, so that a maker who has lost cannot keep the seat by changing rules.
  policy_->note_new_rules(now_);
  arrange_seats();
  options_.rules = std::move(rules);
  if (std::exchange(options_.winner_stays, winner_stays) != winner_stays)
    policy_ = policy_for(winner_stays);
  forget_last_match();
  send_snapshots();
  arrange_seats();
}

/// Lets the policy move people between matches, and starts the next match when all are ready.
void Room::arrange_seats() {
  note_change();
  if (is_running()) return;
  for (const Member* player : seating_.players()) {
    if (player->link == nullptr) seating_[*player->seat].ready = false;
  }
  follow_maker();
  policy_->arrange(seating_, now_);
  move_handicaps();
  for (Member* member : seating_.take_moved()) {
    publisher_.owe_snapshot(*member);
    if (member->seat) forget_last_match();
  }
  // A reserved match has a deadline, so it starts even for a player who fell silent once ready.
  const bool are_all_here =
      !policy_->is_open_to_all() || std::ranges::all_of(seating_.players(), &Member::is_present);
  if (seating_.ready_count() == rules().players && are_all_here && policy_->allows_match() &&
      !context_.is_draining)
    start_match();
}

void Room::move_handicaps() {
  // Each reserved seat has only ever one player.
  if (!policy_->is_open_to_all() || is_own_game()) return;
  Handicaps by_seat = handicaps_.follow(seating_);
  // Someone who enters before the maker is back sees the rules as they were made.
  if (const KeptPlace* maker = absentees_.maker(); maker != nullptr && maker->seat &&
                                                   seating_[*maker->seat].member == nullptr &&
                                                   maker->handicap != Handicap{})
    by_seat[*maker->seat] = maker->handicap;
  if (std::exchange(options_.rules.handicap, by_seat) != by_seat) send_snapshots();
}

/// Each snapshot comes with `joined`, which holds the rules.
void Room::send_snapshots() {
  for (Member* member : seating_.everyone()) publisher_.owe_snapshot(*member);
}

/// The last match's boards and summary are not those of the players who are seated now.
void Room::forget_last_match() {
  referee_.reset();
  state_ = {.maker = state_.maker,
            .spectators = state_.spectators,
            .watchers = state_.watchers,
            .queue = state_.queue};
}

}  // namespace rowduel::server
