#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/records/tournament_record.hpp"

namespace rowduel::server {

/// Reads the stored tournaments. They are written with their matches, by
/// `RecordStore::add_matches`.
class TournamentRecords {
 public:
  virtual ~TournamentRecords() = default;

  virtual proto::Tournaments list(const proto::ListTournaments& request) = 0;
  virtual std::optional<TournamentRecord> find(const std::string& id) = 0;
  /// Every unfinished one and the last few that finished, oldest first.
  virtual std::vector<TournamentRecord> latest(int finished) = 0;
  /// The player with that name, as they would enter. A name that only guests have used has none.
  virtual std::optional<TournamentEntrant> entrant_named(const std::string& name) = 0;
  /// By player. One who has no rating has a newcomer's.
  virtual std::map<std::string, double> ratings_of(
      const std::vector<TournamentEntrant>& entrants) = 0;
};

}  // namespace rowduel::server
