#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace rowduel::server {

/// A player as they stand now.
///
/// When two players are made one, both ids stay in the records, so that it can be undone. What is
/// stored refers to `id`, and what is shown or compared uses `player`.
struct PlayerState {
  std::string id;
  /// The same as `id`, unless this one has been merged into another. The rest describes that one.
  std::string player;
  std::string name;
  bool is_banned = false;
  bool is_muted = false;
  bool is_erased = false;
  /// The numbers of the devices that are signed in as `id`.
  std::vector<std::int64_t> devices;
  /// If not, only guests use the name.
  bool is_held = true;
  /// The name that the organiser has been asked for.
  std::optional<std::string> claims;

  /// The name may not be shown in public.
  bool is_hidden() const { return is_banned || is_erased; }
};

struct MatchState {
  std::string id;
  bool is_void = false;
};

/// What has changed in the records since some revision, whichever program changed it.
struct Changes {
  std::int64_t revision = 0;
  std::vector<PlayerState> players;
  std::vector<MatchState> matches;
};

}  // namespace rowduel::server
