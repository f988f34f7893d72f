#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "server/lobby/link.hpp"
#include "server/tournament/changes.hpp"

namespace rowduel::server {

/// Holds one tournament, and lets it change only through a write to the store.
///
/// A request takes effect once it is stored, and is refused if it cannot be. A fact, such as a
/// match's result, cannot be refused: if its write fails, it takes effect and is written again
/// later.
class TournamentKeeper {
 public:
  using Planner = std::function<tournament::Plan(const Tournament&)>;
  using Done = std::function<void(const Refusal& refusal, bool has_changed)>;
  using Listener = std::function<void(const TournamentUpdate&)>;

  static constexpr std::size_t max_waiting = 1024;

  /// `on_change` is called with each update just after it has taken effect.
  TournamentKeeper(TournamentRecord record, bool is_stored, Listener on_change)
      : tournament_(std::move(record)), is_stored_(is_stored), on_change_(std::move(on_change)) {}

  const Tournament& tournament() const { return tournament_; }
  /// This is false until a new tournament is stored, and until then nobody may hear of it.
  bool is_stored() const { return is_stored_; }
  /// Something waits for a write to begin.
  bool wants_write() const { return has_facts() || !requests_.empty(); }
  bool is_idle() const { return !wants_write() && !write_ && !must_rewrite_; }
  /// Returns the matches that have been decided, but have not taken effect.
  const std::vector<Pairing>& results() const { return results_; }

  /// What is refused or changes nothing is answered at once. Anything else is planned again in its
  /// turn, so `plan` must change nothing itself.
  void ask(Planner plan, Done done);
  void add_result(const Pairing& decided) { results_.push_back(decided); }
  /// If `plan` refuses, nothing happens.
  void add_fact(Planner plan) { facts_.push_back(std::move(plan)); }
  /// Returns whether any of the changes concerned this tournament.
  bool follow(const Changes& changes);

  /// Returns what to store, or null. It takes every fact, and counts `requests_left` down.
  std::shared_ptr<const TournamentUpdate> begin_write(Tick time_left, int& requests_left);
  /// `problem` says why the write failed, if it did.
  void end_write(const std::optional<std::string>& problem);

 private:
  struct Request {
    Planner plan;
    Done done;
    Refusal refusal;
    bool has_changed = false;
  };

  struct Write {
    /// This is the tournament as it will be if the write succeeds.
    Tournament draft;
    std::shared_ptr<TournamentUpdate> whole = std::make_shared<TournamentUpdate>();
    /// This part takes effect even if the write fails.
    TournamentUpdate facts;
    std::size_t result_count = 0;
    std::vector<Request> requests;

    void add(const TournamentUpdate& update);
    /// Adds all that follows by itself from how the draft stands.
    void add_consequences();
  };

  bool has_facts() const;
  void plan_facts(Write& write);
  void plan_request(Write& write);
  TournamentUpdate mending() const;

  Tournament tournament_;
  bool is_stored_;
  Listener on_change_;
  std::deque<Request> requests_;
  std::vector<Pairing> results_;
  std::vector<Planner> facts_;
  std::optional<Write> write_;

  /// A failed write may or may not have reached the disk, so its rows are written again as they
  /// stand here: the heading, the entrants, and these.
  bool must_rewrite_ = false;
  std::set<int> numbers_to_mend_;
  std::set<MatchId> corrections_to_mend_;
  /// These changes came while requests waited, which may have been planned with an older name. Each
  /// is kept until all the requests that had been made by then are done.
  std::vector<std::pair<Changes, std::size_t>> recent_changes_;
  std::size_t requests_made_ = 0;
};

}  // namespace rowduel::server
