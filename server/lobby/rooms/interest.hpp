#pragma once

#include <compare>

#include "server/lobby/rooms/room.hpp"

// These say which running match is most worth showing.
namespace rowduel::server {

/// Ranks running matches. Each member counts for more than all those after it.
struct Interest {
  bool is_live = false;
  bool is_in_tournament = false;
  bool has_recent_input = false;
  int players = 0;
  int people = 0;
  /// This is highest for a final.
  int importance = 0;

  auto operator<=>(const Interest&) const = default;
};

/// The room's match is running, and anyone may watch it.
bool is_on_air(const Room& room);

// The room's match must be running.
Interest interest_of(const Room& room, Tick now);
/// Runs from 0 to 4: higher for an even round, a level score and a match point.
int closeness_of(const Room& room);
/// A duel's round is about to end, or its end is being shown.
bool is_in_last_moments(const Room& room, Tick now);

}  // namespace rowduel::server
