#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "proto/codec.hpp"
#include "server/records/tournament_record.hpp"

namespace rowduel::server {

/// Reads the stored tournaments. They are written with their matches, by
/// `RecordStore::add_matches`.
class TournamentRecords {
 public:
  virtual ~TournamentRecords() = default;

  virtual proto::Tournaments list(const proto::ListTournaments& request) = 0;
  virtual std::optional<TournamentRecord> find(const std::string& id) = 0;
  /// Returns every unfinished tournament and the last few that finished, oldest first.
  virtual std::vector<TournamentRecord> latest(int finished) = 0;
  /// Returns the player with that name as an entrant, or nothing if only guests have used it.
  virtual std::optional<TournamentEntrant> entrant_named(const std::string& name) = 0;
  /// Returns the id of the season with that id or name, or why this tournament cannot be in it.
  virtual proto::Checked<std::string> season_for(const std::string& season,
                                                 const std::string& tournament) = 0;
  /// The key is the player's id. A player with no rating gets a newcomer's.
  virtual std::map<std::string, double> ratings_of(
      const std::vector<TournamentEntrant>& entrants) = 0;
};

}  // namespace rowduel::server
