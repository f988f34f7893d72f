#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <memory>
#include "proto/organiser.hpp"
#include "proto/records.hpp"
#include "server/records/match_record.hpp"
#include "server/records/reader.hpp"
#include "server/records/restriction.hpp"
#include "server/records/signer.hpp"
#include "server/records/tournament_record.hpp"

namespace rowduel::server {

using TournamentRecords = std::vector<std::shared_ptr<const TournamentRecord>>;

/// What the lobby and the page need of the records. Every call blocks, and throws
/// std::runtime_error if the disk fails.
class RecordStore {
 public:
  virtual ~RecordStore() = default;

  /// Drawn when the records were made.
  virtual std::string server_id() = 0;
  /// Returns the key hash that the signer goes by under that name, which is empty if there is no
  /// room for more signers. Returns nothing if the name is theirs, but the address is new and they
  /// have not accepted it.
  virtual std::optional<std::string> sign_in(const Signer& signer, const std::string& name) = 0;
  /// Binds a free name to the key, unless that is empty. Returns false if another key has it.
  /// A name that is bound with a `signer` opens only to that signer.
  virtual bool claim_name(const std::string& name, const std::string& key_hash,
                          const std::string& signer) = 0;
  /// Stores all of them or none, passing over any that is stored already. Returns their summaries,
  /// with the ratings and ranks filled in. A record with no `ended_at` is given the present time.
  /// The tournaments go in the same transaction, so that a match and its effect are never apart.
  virtual std::vector<proto::Summary> add_matches(std::span<MatchRecord> records,
                                                  const TournamentRecords& tournaments) = 0;
  /// Returns the score's table, or nothing if another key has the name.
  virtual std::optional<proto::Scores> name_score(const proto::NameScore& request,
                                                  const Reader& reader) = 0;

  virtual proto::Scores scores(const proto::ListScores& request, const Reader& reader) = 0;
  virtual proto::Matches matches(const proto::ListMatches& request, const Reader& reader) = 0;
  virtual proto::Bests bests(const proto::ListBests& request, const Reader& reader) = 0;
  virtual proto::Ratings ratings(const proto::ListRatings& request) = 0;
  virtual std::optional<proto::ReplayPart> replay(const proto::GetReplay& request,
                                                  std::size_t max_bytes) = 0;
  virtual proto::Tonight tonight(const proto::GetTonight& request) = 0;

  virtual proto::Tournaments tournaments(const proto::ListTournaments& request) = 0;
  virtual std::optional<TournamentRecord> tournament(const std::string& id) = 0;
  /// Every unfinished one and the last few that finished, oldest first.
  virtual std::vector<TournamentRecord> latest_tournaments(int finished) = 0;
  /// A name that has none has a newcomer's.
  virtual double rating_of(const std::string& name) = 0;

  /// The hash of the key that holds the name.
  virtual std::optional<std::string> owner_of(const std::string& name) = 0;
  /// In the ratings, scores, matches and tournaments. Returns false if the new name is in use.
  virtual bool rename(const std::string& name, const std::string& new_name) = 0;
  /// The name, with its rating, now belongs to this key.
  virtual void give_name(const std::string& name, const std::string& key_hash) = 0;
  /// Removes its score, or takes back its rating changes. Returns false if there is no such match.
  virtual bool void_match(const std::string& id) = 0;
  virtual std::vector<Restriction> restrictions() = 0;
  virtual void set_restrictions(const std::vector<Restriction>& all) = 0;
  virtual void log_action(const proto::LoggedAction& action) = 0;
  /// Newest first.
  virtual std::vector<proto::LoggedAction> latest_actions() = 0;
};

}  // namespace rowduel::server
