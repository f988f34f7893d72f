#include "server/lobby/room.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <algorithm>

// Who plays, and when. What the room is told is in room_news.cpp.
namespace rowduel::server {
namespace {

/// Long enough to read the summary.
constexpr Tick time_before_rotation = seconds(6);

}  // namespace

Room::Room(RoomOptions options, House& house)
    : options_(std::move(options)), house_(house), alarm_(house.alarms.size()) {
  house.alarms.push_back({never, this});
}

Room::~Room() {
  house_.alarms.back().room->alarm_ = alarm_;
  house_.alarms[alarm_] = house_.alarms.back();
  house_.alarms.pop_back();
}

proto::Phase Room::phase() const {
  if (!referee_) return proto::Phase::waiting;
  const bool is_untold = referee_->phase() == proto::Phase::match_over && !state_.summary;
  return is_untold ? proto::Phase::round_over : referee_->phase();
}

std::optional<Seat> Room::empty_seat() const {
  for (const Seat seat : seats_for(rules().players)) {
    if (seating_[seat].member == nullptr) return seat;
  }
  return std::nullopt;
}

std::optional<Seat> Room::free_seat() const {
  return seating_.queue().empty() ? empty_seat() : std::nullopt;
}

Tick Room::counts_as_away_at(const Member& player) const {
  if (player.link == nullptr) return 0;
  if (!player.is_paced) return never;
  return std::max(player.last_heard, match_started_at_) + proto::paced_silence;
}

void Room::update(Tick now) {
  now_ = now;
  if (!is_running()) return rotate();
  referee_->excuse_absences_until(house_.excused_until);
  referee_->update(now);
  for (const Seat seat : seats_for(rules().players)) {
    referee_->set_away(seat, now >= counts_as_away_at(*seating_[seat].member));
  }
}

Tick Room::next_deadline() const {
  if (!is_running()) {
    if (seating_.queue().empty()) return never;
    return rotates_at_ > now_ ? rotates_at_ : ready_by_;
  }

  Tick deadline = referee_->next_deadline();
  for (const Seat seat : seats_for(rules().players)) {
    if (!referee_->is_away(seat))
      deadline = std::min(deadline, counts_as_away_at(*seating_[seat].member));
  }
  return deadline;
}

void Room::add(Member& member, std::optional<Seat> seat) {
  member.room = this;
  seating_.enter(member);
  introduce(member);
  if (seat) this->seat(member, *seat);
}

void Room::remove(Member& member) {
  // The one who leaves hears all up to now, with its name still in its seat.
  publish();
  if (member.seat && loser_ == member.seat) loser_.reset();
  drop_spectator(member);
  rotate();
}

void Room::drop_spectator(Member& spectator) {
  seating_.leave(spectator);
  spectator.room = nullptr;
}

void Room::enqueue(Member& spectator) {
  seating_.enqueue(spectator);
  rotate();
}

void Room::stand_aside(Member& member) {
  if (member.seat) {
    if (loser_ == member.seat) loser_.reset();
    seating_.stand(member);
    introduce(member);
  }
  seating_.dequeue(member);
  rotate();
}

void Room::change(Rules rules, bool winner_stays) {
  options_.rules = std::move(rules);
  options_.winner_stays = winner_stays;
  seating_[Seat::a].ready = seating_[Seat::b].ready = false;
  clear_table();
  for (Member* member : seating_.everyone()) introduce(*member);
  rotate();
}

void Room::seat(Member& spectator, Seat seat) {
  clear_table();
  seating_.sit(spectator, seat);
  introduce(spectator);
}

/// The last match was someone else's.
void Room::clear_table() {
  referee_.reset();
  loser_.reset();
  rotates_at_ = 0;
  ready_by_ = never;
  state_ = {.maker = state_.maker,
            .spectators = state_.spectators,
            .watchers = state_.watchers,
            .queue = state_.queue};
}

void Room::send_to_back(Seat seat) {
  Member& player = *seating_[seat].member;
  seating_.stand(player);
  seating_.enqueue(player);
  introduce(player);
}

/// Between matches: moves the queue on, and starts the next match when it can.
void Room::rotate() {
  if (is_running()) return;
  const bool takes_turns = options_.winner_stays && !seating_.queue().empty();

  if (!seating_.queue().empty() && now_ < rotates_at_ && (takes_turns || empty_seat())) return;

  if (takes_turns) {
    for (const Seat seat : seats_for(rules().players)) {
      const Seating::Chair& chair = seating_[seat];
      const bool is_late = now_ >= ready_by_ && !chair.ready;
      if (chair.member != nullptr && (loser_ == seat || is_late)) send_to_back(seat);
    }
  }
  while (empty_seat() && !seating_.queue().empty()) seat(*seating_.queue().front(), *empty_seat());
  if (seating_.queue().empty()) {
    ready_by_ = never;
  } else if (takes_turns && (ready_by_ == never || now_ >= ready_by_)) {
    ready_by_ = now_ + proto::ready_time;
    state_.ready_in = proto::ready_time;
  }
  start_match_if_ready();
}

void Room::ready(Seat seat) {
  if (is_running()) return;
  seating_[seat].ready = true;
  rotate();
}

void Room::start_match_if_ready() {
  const auto is_ready = [this](Seat each) { return seating_[each].ready; };
  if (house_.is_draining || !std::ranges::all_of(seats_for(rules().players), is_ready)) return;

  const std::string id = draw_hex(house_.entropy);
  const std::uint64_t seed = rules().seed ? *rules().seed : house_.entropy() & proto::max_integer;
  PerSeat<bool> paced;
  std::vector<std::string> names;
  for (const Member* player : seating_.players()) {
    paced[*player->seat] = player->is_paced;
    names.push_back(player->name);
  }
  referee_.emplace(rules(), id, seed, paced, now_);
  match_started_at_ = now_;
  loser_.reset();
  ready_by_ = never;
  state_.summary.reset();
  spdlog::info("room \"{}\": match {} started: \"{}\"", name(), id,
               fmt::join(names, "\" against \""));
}

void Room::begin_storing() {
  is_storing_ = true;
  MatchRecord record = referee_->take_record();
  record.room = name();
  record.is_private = is_locked();
  for (const Member* player : seating_.players()) {
    record.replay.players.push_back(player->name);
    record.summary.seats[*player->seat]->name = player->name;
    record.entrants[*player->seat].key_hash = player->key_hash;
    record.entrants[*player->seat].is_bot = player->is_bot;
  }
  house_.store(std::move(record));
}

std::optional<proto::MissedResult> Room::result_for(Seat seat) const {
  if (!state_.summary) return std::nullopt;
  const Verdict& verdict = *referee_->last_verdict();
  return proto::MissedResult{seat, verdict.winner, verdict.reason, *state_.summary};
}

void Room::announce(const proto::Summary& summary) {
  if (!referee_ || referee_->match_id() != summary.match) return;
  Member* soloist = seating_[Seat::a].member;
  if (summary.rank && soloist != nullptr) soloist->high_score = summary.match;
  state_.summary = summary;
  if (!std::exchange(is_storing_, false)) return;

  const Verdict verdict = *referee_->last_verdict();
  spdlog::info("room \"{}\": match {} {} ({})", name(), summary.match,
               verdict.winner ? fmt::format("won by \"{}\"", seating_[*verdict.winner].member->name)
               : verdict.is_unfinished() ? "not finished"
                                         : "over",
               proto::name_of(verdict.reason));

  // With no winner, whoever has sat there longer gives way.
  const bool has_b_sat_longer = seating_[Seat::b].streak > seating_[Seat::a].streak;
  loser_ = verdict.winner ? other(*verdict.winner) : (has_b_sat_longer ? Seat::b : Seat::a);
  for (const Seat seat : both_seats) {
    seating_[seat].ready = false;
    seating_[seat].streak = verdict.winner == seat ? seating_[seat].streak + 1 : 0;
  }
  rotates_at_ = now_ + time_before_rotation;
}

}  // namespace rowduel::server
