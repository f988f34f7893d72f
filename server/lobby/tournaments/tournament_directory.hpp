#pragma once

#include "server/lobby/organiser/action_log.hpp"
#include "server/lobby/tournaments/tournament_runner.hpp"

namespace rowduel::server {

/// Holds one tournament as it stood at some moment. It can be read on any thread.
struct TournamentView {
  Tournament tournament;
  LiveState live;
};

proto::Error no_such_tournament();

/// Takes the requests about a server's tournaments, and tells each client its part in them.
class TournamentDirectory {
 public:
  static constexpr int max_unfinished = 16;
  /// This many finished tournaments stay in memory. Others are read again when they are changed.
  static constexpr int finished_kept = 4;

  /// If `may_run` is false, another server runs the tournaments in these records.
  TournamentDirectory(RoomDirectory& rooms, Members& members, StoreQueue& store_queue,
                      ActionLog& log, bool may_run);

  /// Continues the tournaments that an earlier run left.
  void restore(const std::vector<TournamentRecord>& records);
  /// Applies what has happened to players and matches: new names, merges, bans and voids.
  void follow(const Changes& changes);
  void update();
  /// Sends the latest news, unless the member has it already.
  void tell_news(Member& member) const;

  /// Returns a function that gives the tournament on any thread, from the store if need be.
  std::function<std::optional<TournamentView>(RecordStore&)> viewer_for(
      const std::string& id) const;
  /// Returns a function like that of `viewer_for`, which gives the answer to a request.
  std::function<proto::ServerMessage(RecordStore&)> reader_for(
      const proto::GetTournament& request) const;

  /// This is defined in tournament_opening.cpp.
  void handle(const Member& member, const proto::TournamentCreate& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentEnter& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentLeave& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentStart& request, const Answer& answer);
  void handle(const Member& member, const proto::TournamentChange& request, const Answer& answer);
  void handle(const Member& member, proto::GetTournament request, const Answer& answer);

 private:
  using Runner = std::shared_ptr<TournamentRunner>;
  using Planner = TournamentKeeper::Planner;

  /// Holds one of the organiser's requests while it is stored, logged and answered.
  struct PendingRequest {
    Runner runner;
    std::string address;
    std::string action;
    std::string subject;
    Answer answer;
  };

  Runner find(const std::string& id) const;
  void write_if_wanted();
  MatchSaver::TournamentWrite begin_write();
  void run_tournaments();
  void forget_old_tournaments();
  void spread_news();

  // These are defined in tournament_opening.cpp.
  Refusal check_room_for_another() const;
  Runner just_created(const proto::TournamentCreate& request) const;
  void open(TournamentRecord record, const std::string& address, const Answer& answer);

  // These are defined in tournament_requests.cpp. `find` answers with an error if it finds none.
  Runner find(const std::string& id, const Answer& answer) const;
  /// Reads a tournament that is no longer in memory, and then carries out the change.
  void recall(const std::string& address, const proto::TournamentChange& request,
              const Answer& answer);
  void change(const Runner& runner, const std::string& address,
              const proto::TournamentChange& request, const Answer& answer);
  void ask(const Runner& runner, Planner plan, TournamentKeeper::Done done);
  void answer_with(const Runner& runner, const Refusal& refusal, const Answer& answer);
  void carry_out(const PendingRequest& order, Planner plan, std::function<void()> if_changed = {});
  /// Reads the entrants' ratings first, if the seeds depend on them.
  void carry_out_seeding(
      const PendingRequest& order,
      const std::function<tournament::Plan(const Tournament&, const EntrantRatings&)>& plan);
  void add(const PendingRequest& order, const std::string& name);
  void move_to_season(const PendingRequest& order, const proto::TournamentChange& request);
  tournament::Plan plan_entry(const TournamentRunner& runner, const Tournament& now,
                              tournament::Entry entry);
  tournament::Plan drop_absent(const TournamentRunner& runner, const Tournament& now);

  RoomDirectory& rooms_;
  Members& members_;
  StoreQueue& store_queue_;
  ActionLog& log_;
  bool may_run_;
  /// The oldest comes first.
  std::vector<Runner> runners_;
  /// These hold the tournament that the organiser opened last, and when.
  std::weak_ptr<TournamentRunner> last_created_;
  Tick last_created_at_ = 0;
  /// This says whose requests go first in the next write, so that no tournament holds up another.
  std::size_t write_count_ = 0;
  /// These hold the revisions that clients are told of, and a number that changes with them.
  std::vector<std::pair<std::string, std::int64_t>> shown_;
  std::int64_t news_number_ = 0;
  /// While a tournament runs, this names an entrant who is waiting for a quick match.
  std::optional<std::string> challenger_;
  /// These are the tokens of the members who have yet to hear the news with this number.
  std::vector<std::string> untold_;
  std::int64_t number_being_told_ = 0;
  Tick next_update_ = 0;
  /// This runner is updated next. With many entrants, updating all takes several ticks.
  std::size_t turn_ = 0;
};

}  // namespace rowduel::server
