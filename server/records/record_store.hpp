#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/records/match_record.hpp"
#include "server/records/organiser_records.hpp"
#include "server/records/player_records.hpp"
#include "server/records/room_records.hpp"
#include "server/records/season_records.hpp"
#include "server/records/tables.hpp"
#include "server/records/tournament_records.hpp"

namespace rowduel::server {

/// The lobby and the page reach the records through this. Every call blocks, and throws
/// std::runtime_error if the disk fails.
class RecordStore {
 public:
  virtual ~RecordStore() = default;

  virtual PlayerRecords& players() = 0;
  virtual Tables& tables() = 0;
  virtual TournamentRecords& tournaments() = 0;
  virtual SeasonRecords& seasons() = 0;
  virtual OrganiserRecords& organiser() = 0;
  virtual RoomRecords& rooms() = 0;

  /// Stores all of them or none, skipping any that is stored already. Returns their summaries, with
  /// the ratings and ranks filled in. A record with no `ended_at` is given the present time. The
  /// tournaments go in the same transaction, so that a match and its effect are never apart.
  virtual std::vector<proto::Summary> add_matches(std::span<MatchRecord> records,
                                                  const TournamentUpdates& tournaments) = 0;
  /// Returns the score's table, or nothing if the name belongs to a player on another device.
  virtual std::optional<proto::Scores> name_score(const proto::NameScore& request,
                                                  const std::string& credential) = 0;
};

}  // namespace rowduel::server
