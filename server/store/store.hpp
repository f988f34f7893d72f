#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "proto/records.hpp"
#include "server/store/database.hpp"
#include "server/store/match_record.hpp"

namespace rowduel::server {

/// One connection to the records, for one thread. Every call blocks, opens the database if it is
/// not open yet, and throws std::runtime_error if the disk will not do.
class Store {
 public:
  static constexpr const char* file_name = "rowduel.sqlite";
  /// Once this many names are bound, newcomers play as guests.
  static constexpr int max_players = 1'000'000;

  /// With no folder, the records are kept in memory.
  explicit Store(const std::filesystem::path& folder);
  ~Store();

  SQLite::Database& database();

  /// Binds a free name to the key, unless that is empty. Returns false if another key has it.
  bool claim_name(const std::string& name, const std::string& key_hash);
  /// Returns false if no key has the name. Its rating stays for the next owner.
  bool release_name(const std::string& name);

  /// Stores all of it or nothing. Returns its summary, with the ratings and the rank filled in.
  proto::Summary add_match(MatchRecord record);
  /// Returns the score's table, or nothing if another key has the name.
  std::optional<proto::Scores> name_score(const proto::NameScore& request,
                                          const std::string& key_hash);
  /// It holds for every process that shares the database.
  void set_replay_budget(std::int64_t bytes);

  proto::Scores scores(const proto::ListScores& request);
  /// With the private matches of this key.
  proto::Matches matches(const proto::ListMatches& request, const std::string& key_hash);
  proto::Ratings ratings(const proto::ListRatings& request);
  std::optional<proto::ReplayPart> replay(const proto::GetReplay& request, std::size_t max_bytes);

 private:
  std::filesystem::path file_;
  std::unique_ptr<SQLite::Database> database_;
};

}  // namespace rowduel::server
