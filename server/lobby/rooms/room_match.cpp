// This part of Room starts a match, hands its record on, and tells its result.
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "common/levels.hpp"
#include "server/lobby/rooms/room.hpp"

namespace rowduel::server {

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

}  // namespace rowduel::server
