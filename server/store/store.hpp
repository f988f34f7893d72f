#pragma once

#include <filesystem>
#include <optional>

#include "server/records/record_store.hpp"
#include "server/store/organiser/stored_orders.hpp"
#include "server/store/players/stored_players.hpp"
#include "server/store/rooms.hpp"
#include "server/store/seasons.hpp"
#include "server/store/tables/stored_tables.hpp"
#include "server/store/tournaments.hpp"

namespace rowduel::server {

/// Keeps the records in SQLite, with one connection for one thread. The first call opens it.
class Store final : public RecordStore {
 public:
  static constexpr const char* file_name = "rowduel.sqlite";

  /// With no folder, the records are kept in memory.
  explicit Store(const std::filesystem::path& folder, std::optional<std::int64_t> replay_bytes = {})
      : storage_(folder.empty() ? folder : std::filesystem::absolute(folder) / file_name,
                 replay_bytes) {}

  Storage& storage() { return storage_; }
  SQLite::Database& database() { return storage_.database(); }

  PlayerRecords& players() override { return players_; }
  Tables& tables() override { return tables_; }
  TournamentRecords& tournaments() override { return tournaments_; }
  SeasonRecords& seasons() override { return seasons_; }
  OrganiserRecords& organiser() override { return orders_; }
  RoomRecords& rooms() override { return rooms_; }

  // These are defined in results/matches.cpp.
  std::vector<proto::Summary> add_matches(std::span<MatchRecord> records,
                                          const TournamentUpdates& tournaments) override;
  std::optional<proto::Scores> name_score(const proto::NameScore& request,
                                          const std::string& credential) override;

 private:
  Storage storage_;
  StoredPlayers players_{storage_};
  StoredTables tables_{storage_};
  StoredTournaments tournaments_{storage_};
  StoredSeasons seasons_{storage_};
  StoredOrders orders_{storage_};
  StoredRooms rooms_{storage_};
};

}  // namespace rowduel::server
