#pragma once

#include "server/records/season_records.hpp"
#include "server/store/storage.hpp"

namespace rowduel::server {

class StoredSeasons final : public SeasonRecords {
 public:
  explicit StoredSeasons(Storage& storage) : storage_(storage) {}

  proto::Seasons list(const proto::ListSeasons& request) override;
  std::optional<proto::Season> find(const std::optional<std::string>& season) override;
  proto::Checked<proto::Season> create(const proto::SeasonCreate& request) override;
  proto::Checked<proto::Season> change(const proto::SeasonChange& request) override;

 private:
  Storage& storage_;
};

/// Finds the season with that id, or else the newest with that name. With neither, it is the
/// newest.
std::optional<proto::SeasonEntry> season_called(SQLite::Database& database,
                                                const std::optional<std::string>& season);
/// Call this when the season's table may have changed. Only a season that has ended has champions.
void refresh_season_champions(SQLite::Database& database, const std::string& id);

}  // namespace rowduel::server
