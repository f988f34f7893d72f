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

  /// With no folder, the records are kept in memory. A budget for replays is written to the
  /// database whenever it is opened.
  explicit Store(const std::filesystem::path& folder,
                 std::optional<std::int64_t> replay_bytes = {});
  ~Store();

  /// Opened afresh if its file has been deleted or replaced.
  SQLite::Database& database();

  /// Binds a free name to the key, unless that is empty. Returns false if another key has it.
  bool claim_name(const std::string& name, const std::string& key_hash);
  /// Returns false if no key has the name. Its rating stays for the next owner.
  bool release_name(const std::string& name);

  /// Stores all of them or none, passing over any that is stored already. Returns their summaries,
  /// with the ratings and ranks filled in. A record with no `ended_at` is given the present time.
  std::vector<proto::Summary> add_matches(std::span<MatchRecord> records);
  proto::Summary add_match(MatchRecord record) { return add_matches({&record, 1}).front(); }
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
  std::optional<std::int64_t> replay_bytes_;
  std::unique_ptr<SQLite::Database> database_;
  std::uint64_t log_inode_ = 0;
};

}  // namespace rowduel::server
