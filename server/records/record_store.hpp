#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "proto/records.hpp"
#include "server/records/match_record.hpp"

namespace rowduel::server {

/// What the lobby and the page need of the records. Every call blocks, and throws
/// std::runtime_error if the disk fails.
class RecordStore {
 public:
  virtual ~RecordStore() = default;

  /// Binds a free name to the key, unless that is empty. Returns false if another key has it.
  virtual bool claim_name(const std::string& name, const std::string& key_hash) = 0;
  /// Stores all of them or none, passing over any that is stored already. Returns their summaries,
  /// with the ratings and ranks filled in. A record with no `ended_at` is given the present time.
  virtual std::vector<proto::Summary> add_matches(std::span<MatchRecord> records) = 0;
  /// Returns the score's table, or nothing if another key has the name.
  virtual std::optional<proto::Scores> name_score(const proto::NameScore& request,
                                                  const std::string& key_hash) = 0;

  virtual proto::Scores scores(const proto::ListScores& request) = 0;
  /// With the private matches of this key.
  virtual proto::Matches matches(const proto::ListMatches& request,
                                 const std::string& key_hash) = 0;
  virtual proto::Ratings ratings(const proto::ListRatings& request) = 0;
  virtual std::optional<proto::ReplayPart> replay(const proto::GetReplay& request,
                                                  std::size_t max_bytes) = 0;
};

}  // namespace rowduel::server
