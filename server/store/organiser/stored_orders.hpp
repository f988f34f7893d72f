#pragma once

#include "server/records/organiser_records.hpp"
#include "server/store/players/people.hpp"
#include "server/store/storage.hpp"

namespace rowduel::server {

class StoredOrders final : public OrganiserRecords {
 public:
  explicit StoredOrders(Storage& storage) : storage_(storage) {}

  // These are defined in orders.cpp.
  proto::Checked<OrderDone> carry_out(const Order& order) override;
  void set_chat_hidden(bool is_hidden) override;
  void log_action(const std::string& action, const std::string& subject) override;

  // These are defined in roster.cpp.
  proto::Roster check_roster(proto::Roster list) override;
  proto::Roster add_roster(proto::Roster list, const SpareCodes& spare) override;
  proto::Roster renew_roster_codes(const SpareCodes& spare) override;

  // These are defined in overview.cpp.
  proto::OrganiserStatus status(const Presence& present) override;
  proto::Players find_players(const proto::ListPlayers& request, const Presence& present) override;

 private:
  Storage& storage_;
};

/// Returns the action's number. Call it inside a transaction.
std::int64_t add_to_log(SQLite::Database& database, std::int64_t now, std::string_view action,
                        const std::string& subject);

/// Gives each team one spelling: that of a team which has players, or else the first one asked for.
class TeamSpellings {
 public:
  explicit TeamSpellings(SQLite::Database& database);
  const std::string& of(const std::string& typed);

 private:
  std::map<std::string, std::string> by_key_;
};

struct WaitingClaim {
  Person claimant;
  /// For a new name that waits to be let in, this is the claimant too.
  Person wanted;
  std::optional<proto::Claim::Doubt> doubt;

  bool is_new_name() const { return wanted.main == claimant.main; }
};

/// Returns the claims whose claimant is here or has signed in within a day, newest first.
std::vector<WaitingClaim> waiting_claims(SQLite::Database& database, const Presence& present,
                                         std::int64_t now);

/// Takes every name that the player has had out of the records, with their devices and PIN. Their
/// matches stay, since those are their opponents' matches too.
/// Returns the open rooms that are named after them.
std::vector<std::string> erase_player(SQLite::Database& database, const Person& person);

}  // namespace rowduel::server
