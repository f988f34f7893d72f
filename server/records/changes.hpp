#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/records/challenge.hpp"

namespace rowduel::server {

/// Describes a player as they are now.
///
/// When two players are merged, both ids stay in the records, so that it can be undone. What is
/// stored refers to `id`, and what is shown or compared uses `player`.
struct PlayerState {
  std::string id;
  /// This is `id`, or the id that it was merged into. The members below describe this player.
  std::string player;
  std::string name;
  bool is_banned = false;
  bool is_muted = false;
  bool is_erased = false;
  /// These are the numbers of the devices that are signed in as `id`.
  std::vector<std::int64_t> devices;
  /// This is false if only guests use the name.
  bool is_held = true;
  /// The player has asked the organiser for this name.
  std::optional<std::string> claims;
  /// This is false for a new name that the organiser has yet to approve, or has declined.
  bool is_let_in = true;

  /// The name may not be shown in public.
  bool is_hidden() const { return is_banned || is_erased; }
};

struct MatchState {
  std::string id;
  bool is_void = false;
};

/// Lists what has changed in the records since some revision, whichever program changed it.
struct Changes {
  std::int64_t revision = 0;
  std::vector<PlayerState> players;
  std::vector<MatchState> matches;
  // These three are given as they stand, whether or not they have changed.
  bool needs_approval = false;
  bool is_chat_hidden = false;
  DaysChallenge challenge;
};

}  // namespace rowduel::server
