#include "server/lobby/rooms/room.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>
#include <algorithm>

#include "common/levels.hpp"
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

std::optional<proto::MissedResult> Room::result_for(const Member& player) const {
  if (!state_.summary || !player.seat) return std::nullopt;
  const Verdict& verdict = *referee_->last_verdict();
  proto::MissedResult result{*player.seat, verdict.winner, verdict.reason, *state_.summary,
                             referee_->forfeit_cause()};
  for (const Seat seat : both_seats) {
    // The graphs are most of a summary's size.
    if (auto& totals = result.summary.seats[seat]) totals->heights = std::vector<int>();
  }
  result.summary.chances = std::vector<int>();
  return result;
}

bool Room::is_banned(const Member& member, const BanCheck& check) const {
  return std::ranges::any_of(bans_, [&](const Ban& ban) { return check.applies(ban, member); });
}

Tick Room::counts_as_away_at(const Member& player) const {
  if (player.link == nullptr) return 0;
  if (!player.is_paced && !player.contact.has_heartbeat) return never;
  return std::max(player.last_heard, referee_->started_at()) + proto::paced_silence;
}

Tick Room::falters_at(const Member& player) const {
  if (player.link == nullptr || player.contact.is_slow) return 0;
  const Tick away_at = is_running() ? counts_as_away_at(player) : player.out_of_reach_at();
  return away_at >= never ? never : away_at - proto::paced_silence / 2;
}

void Room::note_contact() {
  seating_.note_contact(now_);
  for (const Seat seat : both_seats) {
    if (Member* player = seating_[seat].member)
      player->contact.set_faltering(now_ >= falters_at(*player), now_);
  }
}

/// Reserved seats wait for their players anyway, and a plain quick match is as good in any room.
bool Room::keeps_places() const {
  return policy_->is_open_to_all() && !is_own_game() &&
         (options_.winner_stays || !seating_.queue().empty() ||
          !name().starts_with(proto::quick_match_prefix));
}

bool Room::has_seat_to_give() const {
  return keeps_places() && !is_running() && !seating_.is_held() && seating_.waiting_count() == 0 &&
         std::ranges::any_of(seating_.players(), [this](const Member* player) {
           return now_ >= player->out_of_reach_at() + proto::seat_kept_time;
         });
}

Tick Room::kept_until(const Member& member) const {
  if (member.seat && is_running()) return never;
  if (member.is_leaving) return 0;
  if (member.link != nullptr) return never;
  if (!member.seat) return member.dropped_at + proto::place_kept_time;
  bool is_kept_long = keeps_places();
  if (!proto::has_feature(member.features, proto::feature::kept_places)) {
    // A simple program leaves by hanging up, and must not leave a full room behind.
    if (seating_.waiting_count() == 0) return 0;
    // It hears of a match that ended without it only from the error for its token.
    is_kept_long =
        is_kept_long && (!member.last_result || member.dropped_at > member.last_result_at);
  }
  return member.dropped_at + (is_kept_long ? proto::place_kept_time : proto::seat_kept_time);
}

Member* Room::member_to_release() const {
  for (Member* player : {seating_[Seat::a].member, seating_[Seat::b].member}) {
    if (player != nullptr && now_ >= kept_until(*player)) return player;
  }
  if (seating_.queue().empty()) return nullptr;
  Member* first = std::ranges::min(seating_.queue(), {},
                                   [this](Member* member) { return kept_until(*member); });
  if (now_ >= kept_until(*first)) return first;
  if (seating_.queue().size() <= proto::max_queue_length) return nullptr;
  // In a full queue, the address with the most dropped places gives up its oldest. So one person
  // with many names cannot push out the others.
  std::map<std::string_view, int> dropped;
  for (const Member* member : seating_.queue())
    dropped[member->address] += member->link == nullptr ? 1 : 0;
  Member* oldest = std::ranges::min(seating_.queue(), {}, [&](const Member* member) {
    return std::tuple(member->link != nullptr, -dropped[member->address], kept_until(*member));
  });
  return oldest->link == nullptr ? oldest : nullptr;
}

Tick Room::next_deadline() const {
  Tick deadline = std::min(seating_.next_description(now_), absentees_.first_deadline());
  const auto add_if_to_come = [&](Tick at) {
    if (at > now_) deadline = std::min(deadline, at);
  };
  for (const Member* member : seating_.queue()) {
    deadline = std::min(deadline, kept_until(*member));
    add_if_to_come(member->out_of_reach_at());
  }
  for (const Seat seat : seating_.seats()) {
    const Member* player = seating_[seat].member;
    if (player == nullptr) continue;
    const bool may_go_silent = is_running() && !referee_->is_away(seat);
    deadline = std::min(deadline, may_go_silent ? counts_as_away_at(*player) : kept_until(*player));
    for (const Tick at :
         {falters_at(*player), player->contact.weak_until, player->out_of_reach_at(),
          player->out_of_reach_at() + proto::seat_kept_time})
      add_if_to_come(at);
  }
  return std::min(deadline,
                  is_running() ? referee_->next_deadline() : policy_->next_deadline(now_));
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

void Room::restart(Seat seat) {
  if (!is_running()) return ready(seat);
  // A result that is on its way must not be lost, and a server that is stopping starts nothing.
  if (referee_->phase() == proto::Phase::match_over || context_.is_draining) return;
  referee_->abandon();
  // An endless game is played until it is left, so one that got anywhere still counts.
  const MatchRecord record = take_record();
  if (objective_of(rules()).is_endless() && record.summary.seats.a->lines >= lines_per_level) {
    for (const auto& listener : context_.on_match_finished) listener({*this, record});
  }
  forget_last_match();
  // Snapshots are sent, so that no client takes the restart for a move or a pause.
  send_snapshots();
  start_match();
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

std::uint64_t Room::next_seed() const {
  if (rules().challenge) return context_.challenge.seed;
  const std::optional<std::uint64_t> given = rules().seed ? rules().seed : policy_->next_seed();
  return given ? *given : context_.entropy() & proto::max_integer;
}

void Room::start_match() {
  const std::string id = draw_hex(context_.entropy);
  const std::uint64_t seed = next_seed();
  if (rules().challenge) challenge_day_ = context_.challenge.day;
  PerSeat<bool> paced;
  std::vector<std::string> names;
  for (Member* player : seating_.players()) {
    player->pairing_deadline = never;
    player->last_result.reset();
    player->contact.is_passed_over = false;
    paced[*player->seat] = player->is_paced;
    names.push_back(player->name);
  }
  for (Member* member : seating_.queue()) member->contact.is_passed_over = false;
  referee_.emplace(rules(), id, seed, paced, context_.absence_allowance, now_);
  policy_->note_match_start();
  pairing_deadline_ = never;
  state_.summary.reset();
  state_.introductions.reset();
  is_watched_ = false;
  spdlog::info("room \"{}\": match {} started: \"{}\"", name(), id,
               fmt::join(names, "\" against \""));
}

MatchRecord Room::take_record() {
  MatchRecord record = referee_->take_record();
  record.room = name();
  record.is_private = is_locked();
  record.trial = options_.trial;
  record.day = challenge_day_;
  for (const Member* player : seating_.players()) {
    record.replay.players.push_back(player->name);
    record.summary.seats[*player->seat]->name = player->name;
    record.players[*player->seat].credential = player->credential;
    record.players[*player->seat].id = summary_ids_[*player->seat] = player->signed_in_as;
    record.players[*player->seat].is_bot = player->is_bot;
  }
  return record;
}

void Room::finish_match() {
  is_storing_ = true;
  MatchRecord record = take_record();
  // A simple program may ask for the replay of any result that it hears, so its games are all kept.
  record.is_abandoned =
      objective_of(rules()).is_against_the_clock() && record.replay.reason == Reason::forfeit &&
      seating_[Seat::a].member->is_leaving &&
      proto::has_feature(seating_[Seat::a].member->features, proto::feature::restart);
  for (const auto& listener : context_.on_match_finished) listener({*this, record});
}

void Room::introduce(const std::string& match,
                     const PerSeat<std::optional<proto::Introduction>>& players) {
  if (!is_running() || referee_->match_id() != match) return;
  state_.introductions = players;
  wake();
}

void Room::announce(const proto::Summary& summary) {
  if (!referee_ || referee_->match_id() != summary.match) return;
  Member* soloist = seating_[Seat::a].member;
  if (summary.rank && soloist != nullptr) soloist->high_score = summary.match;
  state_.summary = summary;
  if (!std::exchange(is_storing_, false)) return;

  const Verdict verdict = *referee_->last_verdict();
  std::string outcome = verdict.is_unfinished() ? "not finished" : "over";
  if (verdict.winner)
    outcome = fmt::format("won by \"{}\"", seating_[*verdict.winner].member->name);
  spdlog::info("room \"{}\": match {} {} ({})", name(), summary.match, outcome,
               proto::name_of(verdict.reason));
  policy_->note_result(seating_, verdict.winner, now_);
  for (Member* player : seating_.players()) {
    player->last_result = result_for(*player);
    player->last_result_at = now_;
  }
  for (const Seat seat : both_seats) {
    seating_[seat].ready = false;
    seating_[seat].streak = verdict.winner == seat ? seating_[seat].streak + 1 : 0;
  }
}

}  // namespace rowduel::server
