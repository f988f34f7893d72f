#pragma once

#include <map>
#include <string>
#include <vector>

#include "proto/tournament.hpp"

namespace rowduel::server {

struct TournamentEntrant {
  std::string name;
  std::string key_hash;
  /// From 1. A latecomer to an elimination takes any that is free.
  int seed = 1;
  bool is_withdrawn = false;
};

/// How one match of a tournament came out.
struct Decision {
  /// Indexes into the tournament's entrants.
  PerSeat<int> entrants;
  /// With none, a played match was drawn, and any other was lost by both.
  std::optional<Seat> winner;
  proto::Ending ending = proto::Ending::played;
  /// Empty unless it was played.
  std::string match;
  PerSeat<int> wins;

  bool is_draw() const { return !winner && ending == proto::Ending::played; }
  bool operator==(const Decision&) const = default;
};

/// All that is stored of a tournament. Its bracket and standings follow from this.
struct TournamentRecord {
  std::string id;
  proto::TournamentCreate settings;
  /// Both in seconds since 1970. The store sets the second.
  std::int64_t created_at = 0;
  std::int64_t saved_at = 0;
  proto::TournamentPhase phase = proto::TournamentPhase::open;
  bool is_paused = false;
  /// By the organiser or the clock, whatever is unplayed. Before the start, this deletes it.
  bool was_ended = false;
  /// Of a timed one.
  Tick time_left = 0;
  std::vector<TournamentEntrant> entrants;
  /// By the match's number.
  std::map<int, Decision> decisions;

  bool is_deleted() const { return was_ended && phase == proto::TournamentPhase::open; }
};

}  // namespace rowduel::server
