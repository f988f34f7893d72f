#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "proto/records.hpp"
#include "server/records/record_store.hpp"
#include "server/store/database.hpp"

namespace rowduel::server {

/// The records in SQLite: one connection, for one thread. The first call opens the database.
class Store final : public RecordStore {
 public:
  static constexpr const char* file_name = "rowduel.sqlite";
  /// Once this many names or signers are stored, newcomers play as guests.
  static constexpr int max_players = 1'000'000;

  /// With no folder, the records are kept in memory. A budget for replays is written to the
  /// database whenever it is opened.
  explicit Store(const std::filesystem::path& folder,
                 std::optional<std::int64_t> replay_bytes = {});
  ~Store() override;

  /// Opened afresh if its file has been deleted or replaced.
  SQLite::Database& database();

  /// Returns false if no key has the name. Its rating stays for the next owner.
  bool release_name(const std::string& name);
  /// It holds for every process that shares the database.
  void set_replay_budget(std::int64_t bytes);
  proto::Summary add_match(MatchRecord record) { return add_matches({&record, 1}, {}).front(); }

  std::string server_id() override;
  std::optional<std::string> sign_in(const Signer& signer, const std::string& name) override;
  bool claim_name(const std::string& name, const std::string& key_hash,
                  const std::string& signer) override;
  std::vector<proto::Summary> add_matches(std::span<MatchRecord> records,
                                          const TournamentRecords& tournaments) override;
  std::optional<proto::Scores> name_score(const proto::NameScore& request,
                                          const Reader& reader) override;
  proto::Scores scores(const proto::ListScores& request, const Reader& reader) override;
  proto::Matches matches(const proto::ListMatches& request, const Reader& reader) override;
  proto::Bests bests(const proto::ListBests& request, const Reader& reader) override;
  proto::Ratings ratings(const proto::ListRatings& request) override;
  std::optional<proto::ReplayPart> replay(const proto::GetReplay& request,
                                          std::size_t max_bytes) override;
  proto::Tonight tonight(const proto::GetTonight& request) override;

  proto::Tournaments tournaments(const proto::ListTournaments& request) override;
  std::optional<TournamentRecord> tournament(const std::string& id) override;
  std::vector<TournamentRecord> latest_tournaments(int finished) override;
  double rating_of(const std::string& name) override;

  std::optional<std::string> owner_of(const std::string& name) override;
  bool rename(const std::string& name, const std::string& new_name) override;
  void give_name(const std::string& name, const std::string& key_hash) override;
  bool void_match(const std::string& id) override;
  std::vector<Restriction> restrictions() override;
  void set_restrictions(const std::vector<Restriction>& all) override;
  void log_action(const proto::LoggedAction& action) override;
  std::vector<proto::LoggedAction> latest_actions() override;

 private:
  std::filesystem::path file_;
  std::optional<std::int64_t> replay_bytes_;
  std::unique_ptr<SQLite::Database> database_;
  std::uint64_t log_inode_ = 0;
};

}  // namespace rowduel::server
