#pragma once

#include "server/lobby/organiser/action_log.hpp"
#include "server/lobby/tournaments/tournament_runner.hpp"

namespace rowduel::server {

/// One tournament as it stood at some moment. It can be read on any thread.
struct TournamentView {
  Tournament tournament;
  LiveState live;
};

proto::Error no_such_tournament();

/// The tournaments of one server: takes the requests about them, and tells each client its part.
class TournamentDirectory {
 public:
  static constexpr int max_unfinished = 16;
  /// So many that have finished can still be corrected.
  static constexpr int finished_kept = 4;

  /// If `may_run` is false, another server runs the tournaments in these records.
  TournamentDirectory(RoomDirectory& rooms, Members& members, StoreQueue& store_queue,
                      ActionLog& log, bool may_run);

  /// Goes on with those that an earlier run left.
  void restore(const std::vector<TournamentRecord>& records);
  /// Takes over what has happened to players and matches: names, merges, bans and voids.
  void follow(const Changes& changes);
  void update();
  /// If it has not heard the latest.
  void tell_news(Member& member) const;

  /// A function that gives the tournament on any thread, from the store if need be.
  std::function<std::optional<TournamentView>(RecordStore&)> viewer_for(
      const std::string& id) const;
  /// The same, for the answer to a request.
  std::function<proto::ServerMessage(RecordStore&)> reader_for(
      const proto::GetTournament& request) const;

  void handle(const Member& member, const proto::TournamentCreate& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentEnter& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentLeave& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentStart& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentChange& request, const Answer& answer);
  void handle(const Member& member, proto::GetTournament request, const Answer& answer);

 private:
  using Runner = std::shared_ptr<TournamentRunner>;
  using Planner = TournamentKeeper::Planner;

  /// One of the organiser's requests, on its way to being stored, logged and answered.
  struct Order {
    Runner runner;
    std::string address;
    std::string action;
    std::string subject;
    Answer answer;
  };

  Runner find(const std::string& id) const;
  void write_if_wanted();
  MatchSaver::Companion begin_write();
  void run_tournaments();
  void forget_old_tournaments();
  void spread_news();

  // These are in tournament_requests.cpp.
  /// Answers with an error if there is none.
  Runner find(const std::string& id, const Answer& answer) const;
  Runner just_created(const proto::TournamentCreate& request) const;
  void ask(const Runner& runner, Planner plan, TournamentKeeper::Done done);
  void answer_with(const Runner& runner, const Refusal& refusal, const Answer& answer);
  void carry_out(const Order& order, Planner plan, std::function<void()> if_changed = {});
  /// Reads the entrants' ratings first, if the seeds depend on them.
  void carry_out_seeding(
      const Order& order,
      const std::function<tournament::Plan(const Tournament&, const EntrantRatings&)>& plan);
  void add(const Order& order, const std::string& name);
  tournament::Plan plan_entry(const TournamentRunner& runner, const Tournament& now,
                              tournament::Entry entry);
  tournament::Plan drop_absent(const TournamentRunner& runner, const Tournament& now);

  RoomDirectory& rooms_;
  Members& members_;
  StoreQueue& store_queue_;
  ActionLog& log_;
  bool may_run_;
  /// Oldest first.
  std::vector<Runner> runners_;
  /// The newest that the organiser opened, and when.
  std::weak_ptr<TournamentRunner> last_created_;
  Tick last_created_at_ = 0;
  /// It says whose requests go first in the next write, so that no tournament holds up another.
  std::size_t write_count_ = 0;
  /// The revisions of those that clients are told of, and a number that changes with them.
  std::vector<std::pair<std::string, std::int64_t>> shown_;
  std::int64_t news_number_ = 0;
  /// The tokens of the members who have yet to hear the news with this number.
  std::vector<std::string> untold_;
  std::int64_t number_being_told_ = 0;
  Tick next_update_ = 0;
  /// The runner whose update comes next. With many entrants, updating all takes several ticks.
  std::size_t turn_ = 0;
};

}  // namespace rowduel::server
