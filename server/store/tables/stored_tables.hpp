#pragma once

#include "server/records/tables.hpp"
#include "server/store/players/people.hpp"
#include "server/store/storage.hpp"

namespace rowduel::server {

class StoredTables final : public Tables {
 public:
  explicit StoredTables(Storage& storage) : storage_(storage) {}

  // These are defined in ratings.cpp.
  proto::Ratings ratings(const proto::ListRatings& request) override;
  proto::Tonight tonight(const proto::GetTonight& request) override;

  // These are defined in scores.cpp.
  proto::Scores scores(const proto::ListScores& request) override;
  proto::ScoreTables score_tables(const proto::ListScoreTables& request) override;
  proto::Bests bests(const proto::ListBests& request, const std::string& player) override;

  // These are defined in history.cpp.
  proto::Matches matches(const proto::ListMatches& request, const std::string& player) override;
  std::optional<proto::ReplayPart> replay(const proto::GetReplay& request,
                                          std::size_t max_bytes) override;
  std::optional<proto::Error> why_kept_back(const std::string& match) override;
  bool is_listed(const std::string& match) override;

  // These are defined in player_page.cpp.
  PerSeat<std::optional<proto::Introduction>> introduce(
      const PerSeat<std::string>& players) override;
  std::optional<proto::Player> player(const proto::GetPlayer& request) override;

 private:
  Storage& storage_;
};

/// Returns the player's name, team and rating.
proto::Player describe_player(SQLite::Database& database, const Person& person);

}  // namespace rowduel::server
