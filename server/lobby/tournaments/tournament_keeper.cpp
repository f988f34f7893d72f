#include "server/lobby/tournaments/tournament_keeper.hpp"

#include "server/lobby/record_requests.hpp"
#include "server/tournament/consequences.hpp"

namespace rowduel::server {
namespace {

/// A write that has this many decisions takes no more requests, so that it fits in a tick.
constexpr std::size_t large_write = 1000;

}  // namespace

void TournamentKeeper::Write::add(const TournamentUpdate& update) {
  draft.apply(update);
  whole->append(update);
}

void TournamentKeeper::Write::add_consequences() {
  for (TournamentUpdate next; !(next = next_consequence(draft)).empty();) add(next);
}

void TournamentKeeper::ask(Planner plan, Done done) {
  const tournament::Plan planned = plan(tournament_);
  if (const auto* error = std::get_if<proto::Error>(&planned)) return done(*error, false);
  if (std::get<TournamentUpdate>(planned).empty()) return done(std::nullopt, false);
  if (requests_.size() == max_waiting)
    return done(records_unavailable("too many changes are waiting to be stored"), false);
  requests_.push_back({std::move(plan), std::move(done)});
  ++requests_made_;
}

bool TournamentKeeper::follow(const Changes& changes) {
  if (write_ || !requests_.empty()) recent_changes_.emplace_back(changes, requests_made_);
  return tournament_.follow(changes);
}

bool TournamentKeeper::has_facts() const {
  return !facts_.empty() || results_.size() > (write_ ? write_->result_count : 0);
}

std::shared_ptr<const TournamentUpdate> TournamentKeeper::begin_write(Tick time_left,
                                                                      int& requests_left) {
  if (!has_facts() && !must_rewrite_ && (requests_.empty() || requests_left <= 0)) return nullptr;
  Write& write = write_.emplace(Write{tournament_});
  if (must_rewrite_) *write.whole = mending();
  if (tournament_.has_clock()) {
    TournamentUpdate clock{.heading = tournament_.heading()};
    clock.heading->time_left = time_left;
    write.add(clock);
  }
  plan_facts(write);
  write.facts = *write.whole;

  for (; !requests_.empty() && requests_left > 0; --requests_left) {
    plan_request(write);
    if (write.whole->decisions.size() >= large_write) requests_left = 0;
  }
  write.whole->heading = write.draft.heading();
  return write.whole;
}

void TournamentKeeper::plan_facts(Write& write) {
  TournamentUpdate results;
  for (const Pairing& result : results_) {
    // The organiser may have decided it while it was ending.
    const std::optional<Pairing> match = tournament_.pairing(result.number);
    const bool is_open =
        match ? match->is_due() && match->entrants == result.entrants : tournament_.is_timed();
    if (is_open) results.decisions.push_back({result.number, result.decision});
  }
  write.result_count = results_.size();
  write.add(results);
  for (const Planner& plan : std::exchange(facts_, {})) {
    const tournament::Plan planned = plan(write.draft);
    const auto* update = std::get_if<TournamentUpdate>(&planned);
    if (update != nullptr && !update->empty()) write.add(*update);
  }
  // These come last, so that someone who leaves with a round's last result is not paired again.
  write.add_consequences();
}

void TournamentKeeper::plan_request(Write& write) {
  Request& request = write.requests.emplace_back(std::move(requests_.front()));
  requests_.pop_front();
  const tournament::Plan planned = request.plan(write.draft);
  if (const auto* error = std::get_if<proto::Error>(&planned)) {
    request.refusal = *error;
  } else if (const auto& update = std::get<TournamentUpdate>(planned); !update.empty()) {
    request.has_changed = true;
    write.add(update);
    write.add_consequences();
  }
}

TournamentUpdate TournamentKeeper::mending() const {
  TournamentUpdate update{.entrant_count = tournament_.entrant_count(),
                          .corrected = corrections_to_mend_};
  for (int index = 0; const TournamentEntrant& entrant : tournament_.entrants())
    update.entrants[index++] = entrant;
  for (const int number : numbers_to_mend_) {
    const Decision* decision = tournament_.record().decisions.find(number);
    update.decisions.push_back(
        {number, decision != nullptr ? std::optional(*decision) : std::nullopt});
  }
  return update;
}

void TournamentKeeper::end_write(const std::optional<std::string>& problem) {
  Write write = std::move(*write_);
  write_.reset();
  results_.erase(results_.begin(),
                 results_.begin() + static_cast<std::ptrdiff_t>(write.result_count));
  if (problem) {
    tournament_.apply(write.facts);
    for (const DecisionChange& change : write.whole->decisions)
      numbers_to_mend_.insert(change.number);
    corrections_to_mend_.insert(write.whole->corrected.begin(), write.whole->corrected.end());
  } else {
    tournament_ = std::move(write.draft);
    is_stored_ = true;
    numbers_to_mend_.clear();
    corrections_to_mend_.clear();
  }
  must_rewrite_ = problem && is_stored_;

  for (const auto& [changes, requests_by_then] : recent_changes_) {
    // Someone who has just entered may have been banned meanwhile, and then owes walkovers.
    if (tournament_.follow(changes)) add_fact(next_consequence);
  }
  const std::size_t requests_done = requests_made_ - requests_.size();
  std::erase_if(recent_changes_, [&](const auto& kept) { return kept.second <= requests_done; });
  on_change_(problem ? write.facts : *write.whole);

  for (const Request& request : write.requests) {
    problem ? request.done(records_unavailable(*problem), false)
            : request.done(request.refusal, request.has_changed);
  }
}

}  // namespace rowduel::server
