#pragma once

#include "server/lobby/organiser/action_log.hpp"
#include "server/lobby/tournaments/tournament_runner.hpp"

namespace rowduel::server {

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
  void update();
  /// If it has not heard the latest.
  void tell_news(Member& member) const;

  /// A function that gives the answer on any thread, from the store if need be.
  std::function<proto::ServerMessage(RecordStore&)> reader_for(
      const proto::GetTournament& request) const;

  void handle(const Member& member, const proto::TournamentCreate& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentEnter& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentLeave& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentStart& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentChange& request, const Answer& answer);
  void handle(const Member& member, proto::GetTournament request, const Answer& answer);

  void follow(const Changes& changes);

 private:
  using Runner = std::shared_ptr<TournamentRunner>;

  Runner find(const std::string& id) const;
  /// Answers with an error if there is none.
  Runner find(const std::string& id, const Answer& answer) const;
  static void commit(const Runner& runner, TournamentRecord record, const Answer& answer);
  Refusal apply(const proto::TournamentChange& request, const TournamentRunner& runner,
                TournamentRecord& record) const;
  void forget_old_tournaments();
  bool is_shown(const TournamentRunner& runner) const;

  RoomDirectory& rooms_;
  Members& members_;
  StoreQueue& store_queue_;
  ActionLog& log_;
  bool may_run_;
  /// Oldest first.
  std::vector<Runner> runners_;
  /// The ids of those that finished long before this server started.
  std::set<std::string> long_finished_;
  /// The revisions of those that clients are told of, and a number that changes with them.
  std::vector<std::pair<std::string, std::int64_t>> shown_;
  std::int64_t news_number_ = 0;
  Tick next_update_ = 0;
};

}  // namespace rowduel::server
