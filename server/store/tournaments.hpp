#pragma once

#include "server/records/tournament_records.hpp"
#include "server/store/storage.hpp"

namespace rowduel::server {

class StoredTournaments final : public TournamentRecords {
 public:
  explicit StoredTournaments(Storage& storage) : storage_(storage) {}

  proto::Tournaments list(const proto::ListTournaments& request) override;
  std::optional<TournamentRecord> find(const std::string& id) override;
  std::vector<TournamentRecord> latest(int finished) override;
  std::optional<TournamentEntrant> entrant_named(const std::string& name) override;
  proto::Checked<std::string> season_for(const std::string& season,
                                         const std::string& tournament) override;
  std::map<std::string, double> ratings_of(const std::vector<TournamentEntrant>& entrants) override;

 private:
  Storage& storage_;
};

class Query;

/// `row` must come from `tournaments`.
TournamentRecord tournament_in(SQLite::Database& database, Query& row);
/// Writes only what the update changes. Call it inside a transaction.
void save_tournament(SQLite::Database& database, const TournamentUpdate& update);

}  // namespace rowduel::server
