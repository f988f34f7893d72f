#pragma once

#include "server/lobby/organiser/action_log.hpp"
#include "server/lobby/players/player_directory.hpp"

namespace rowduel::server {

/// Carries out the organiser's requests about people, rooms, results and seasons. The lobby has
/// checked that they are the organiser's.
class Organiser {
 public:
  Organiser(RoomDirectory& rooms, Members& members, StoreQueue& store_queue,
            PlayerDirectory& players, ActionLog& log)
      : rooms_(rooms), members_(members), store_queue_(store_queue), players_(players), log_(log) {}

  void update();

  Refusal check_chat(const Member& member) const;
  /// Tells a new watching page what to show, if the organiser has chosen that.
  void greet_viewer(const Member& viewer) const;

  void handle(const Member& organiser, const proto::Organise& request, const Answer& answer);
  void handle(const Member& organiser, const proto::ListPeople& request,
              const Answer& answer) const;
  void handle(const Member& organiser, const proto::ListPlayers& request, const Answer& answer);

  // These are defined in club_requests.cpp.
  void handle(const Member& organiser, const proto::SeasonCreate& request, const Answer& answer);
  void handle(const Member& organiser, const proto::SeasonChange& request, const Answer& answer);
  void handle(Member& organiser, const proto::EnterRoster& request, const Answer& answer);

 private:
  void change_season(const Member& organiser, const std::string& action,
                     std::function<proto::Checked<proto::Season>(RecordStore&)> work,
                     const Answer& answer);
  /// Has the store carry out an action on the records. Rooms then follow the change.
  void change_records(const Member& organiser, const proto::Organise& request,
                      const Answer& answer);
  void answer_with_status(const Answer& answer, const std::optional<proto::SignInCode>& code = {});

  bool is_chat_hidden() const { return chosen_chat_hidden_.value_or(players_.is_chat_hidden()); }
  void hide_chat(bool is_hidden);

  // These change only the running server, not the records.
  Refusal remove(const proto::Organise& request);
  Refusal announce(const proto::Organise& request);
  Refusal change_room(const proto::Organise& request);
  void close_room(Room& room);
  Refusal move_in_line(const proto::Organise& request);
  /// Logs an action that needed no change to the records, and answers it.
  void confirm(const std::string& address, const proto::Organise& request, const Answer& answer);

  // These are defined in tv_requests.cpp, as are `update` and `greet_viewer`.
  Refusal choose_tv(const proto::Organise& request);
  void show_replay(const std::string& address, const proto::Organise& request,
                   const Answer& answer);
  void show_on_tv(const proto::Tv& choice);

  RoomDirectory& rooms_;
  Members& members_;
  StoreQueue& store_queue_;
  PlayerDirectory& players_;
  ActionLog& log_;
  /// What the organiser has chosen since the server started holds even if it could not be stored.
  std::optional<bool> chosen_chat_hidden_;
  proto::Tv tv_;
  Tick replay_ends_at_ = never;
};

}  // namespace rowduel::server
