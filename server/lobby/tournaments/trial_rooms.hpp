#pragma once

#include <map>
#include <memory>

#include "server/lobby/tournaments/availability.hpp"
#include "server/lobby/tournaments/tournament_keeper.hpp"

namespace rowduel::server {

/// Holds what an entrant's room in a time trial and its owner both need to know.
struct TrialTerms {
  std::string player;
  /// The seed of each try follows from this and the try's number.
  std::string secret;
  /// The room counts these as they begin.
  int tries = 0;
  bool may_begin_try = true;
  /// The room closes once it is empty.
  bool is_over = false;
};

/// Gives each entrant of a time trial a room of their own, and passes their tries on to the keeper.
class TrialRooms {
 public:
  TrialRooms(RoomDirectory& rooms, TournamentKeeper& keeper) : rooms_(rooms), keeper_(keeper) {}

  bool empty() const { return own_rooms_.empty(); }
  bool has_running_tries() const;
  /// Returns null if the entrant has no room to go to.
  const Room* room_of(int entrant) const;
  void list_called(Availability& people) const;

  /// Returns whether any entrant has gained or lost a room.
  bool update(Availability& people, bool has_time);
  void note(const MatchFinished& event);

 private:
  struct OwnRoom {
    Room& room;
    std::shared_ptr<TrialTerms> terms;
    /// The keeper has been told of this many tries.
    int tries_noted = 0;
    Usher usher;
  };

  const Tournament& tournament() const { return keeper_.tournament(); }
  /// Returns whether its entrant is done with the room.
  bool follow(int entrant, OwnRoom& own, const Availability& people, bool may_begin_try);
  bool open(int entrant, Availability& people);

  RoomDirectory& rooms_;
  TournamentKeeper& keeper_;
  /// The key is the entrant.
  std::map<int, OwnRoom> own_rooms_;
  /// Once time is up, the tries that are still under way are ended at this tick.
  Tick last_tries_end_at_ = never;
};

}  // namespace rowduel::server
