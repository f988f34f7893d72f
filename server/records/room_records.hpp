#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/rules.hpp"
#include "common/seat.hpp"

namespace rowduel::server {

/// Holds what one person has in a room, so that it can be given back to them.
struct KeptPlace {
  // These say who it is, as in `Member`. A guest is known by name and address.
  std::string player;
  std::string signed_in_as;
  std::string name;
  std::string address;
  bool is_bot = false;

  std::optional<Seat> seat;
  /// The seat, or else a place in line, is held for them. If not, only the room waits.
  bool is_held = false;
  bool is_maker = false;
  Handicap handicap;

  bool operator==(const KeptPlace&) const = default;
};

/// Someone whom a room's maker has removed is known again by their device or their address. Their
/// name is not stored, since it could be erased meanwhile.
struct KeptBan {
  std::string credential;
  std::string address;

  bool operator==(const KeptBan&) const = default;
};

/// Holds what a room needs to open again after a restart.
struct RoomRecord {
  std::string name;
  /// Its handicaps are those that belong to no person.
  Rules rules;
  std::string password_hash;
  bool winner_stays = false;
  std::string opened_from;
  std::optional<std::string> seat_pass;
  bool is_quick_match = false;
  /// Those who wait in line are in their order.
  std::vector<KeptPlace> places;
  std::vector<KeptBan> bans;

  bool operator==(const RoomRecord&) const = default;
};

/// The key is the `proto::name_key` of a room's name. A room with no record has closed.
using RoomUpdates = std::map<std::string, std::optional<RoomRecord>>;

/// Tells apart the servers that share their records.
struct RoomsPort {
  /// This is what the host asked for. With 0, the server takes any free port.
  std::uint16_t setting = 0;
  std::uint16_t in_use = 0;
};

/// Keeps the rooms that are open.
class RoomRecords {
 public:
  /// After a longer stop the evening is over, and its rooms do not come back.
  static constexpr std::int64_t longest_stop_seconds = 3600;

  virtual ~RoomRecords() = default;

  /// Returns the rooms that the last server with this setting, or on this port, has left. Banned
  /// and erased players are left out.
  virtual std::vector<RoomRecord> left_open(RoomsPort port) = 0;
  /// Stores all of the updates or none.
  virtual void save(RoomsPort port, const RoomUpdates& updates) = 0;
  /// Notes that the server is still running, and so that its rooms are still in use.
  virtual void renew(RoomsPort port) = 0;
};

}  // namespace rowduel::server
