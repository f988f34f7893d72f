#pragma once

#include "server/lobby/organiser/restrictions.hpp"
#include "server/lobby/record_requests.hpp"
#include "server/lobby/tournaments/tournament_directory.hpp"

namespace rowduel::server {

/// Carries out the organiser's requests about people, rooms and results. The lobby has checked
/// that they are the organiser's.
class Organiser {
 public:
  Organiser(RoomDirectory& rooms, Members& members, StoreQueue& store_queue,
            TournamentDirectory& tournaments, ActionLog& log)
      : rooms_(rooms),
        members_(members),
        store_queue_(store_queue),
        tournaments_(tournaments),
        log_(log) {}

  /// Call once, with those that an earlier run left. None is stored before then.
  void restore(const std::vector<Restriction>& restrictions);
  void update();

  Refusal check_ban(const Member& member) const;
  Refusal check_chat(const Member& member) const;
  std::string name_for(const Member& member) const { return restrictions_.name_for(member); }
  /// Tells a watching page what to show, unless the choice is its own.
  void greet_viewer(const Member& viewer) const;

  void handle(const Member& organiser, const proto::Organise& request, const Answer& answer);
  void handle(const Member& organiser, const proto::ListPeople& request,
              const Answer& answer) const;

 private:
  /// Ends an action, with why it was refused if it was.
  using Done = std::function<void(const Refusal&)>;

  proto::OrganiserStatus status() const;
  Refusal act_at_once(const proto::Organise& request);
  Refusal change_room(const proto::Organise& request);
  Refusal move_in_line(const proto::Organise& request);
  Refusal choose_tv(const proto::Organise& request);
  void show_on_tv(proto::TvShows shows);
  /// Runs `work` on the store, and then `then` with its result, or ends the action if it fails.
  void with_store(auto work, const Done& done, auto then);

  // These are in organiser_people.cpp.
  void find_person(const proto::Organise& request, const Done& done);
  void act_on(const Restriction& person, const proto::Organise& request, const Done& done);
  void rename(const Restriction& person, const Done& done);
  void give_name(const Restriction& person, const std::string& receiver, const Done& done);
  void apply_rename(const Restriction& renamed, const Done& done);
  void save_restrictions(const Done& done);

  RoomDirectory& rooms_;
  Members& members_;
  StoreQueue& store_queue_;
  TournamentDirectory& tournaments_;
  ActionLog& log_;
  Restrictions restrictions_;
  bool has_restored_ = false;
  bool is_chat_hidden_ = false;
  proto::TvShows tv_shows_ = proto::TvShows::automatic;
};

void Organiser::with_store(auto work, const Done& done, auto then) {
  store_queue_.run(StoreQueue::Lane::play, std::move(work),
                   [done, then = std::move(then)](const auto& stored) {
                     stored.value ? then(*stored.value) : done(records_unavailable(stored.problem));
                   });
}

}  // namespace rowduel::server
