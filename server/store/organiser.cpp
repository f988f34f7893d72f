// Bans, mutes and renames, and the log of the organiser's actions.
#include "server/store/query.hpp"
#include "server/store/store.hpp"

namespace rowduel::server {

std::vector<Restriction> Store::restrictions() {
  std::vector<Restriction> all;
  for (Query row(database(), "SELECT * FROM restrictions ORDER BY rowid"); row.executeStep();) {
    all.push_back({static_cast<Restriction::Kind>(row["kind"].getInt()), row["name"].getString(),
                   row["key_hash"].getString(), row["new_name"].getString()});
  }
  return all;
}

void Store::set_restrictions(const std::vector<Restriction>& all) {
  SQLite::Database& database = this->database();
  WriteTransaction transaction(database);
  execute(database, "DELETE FROM restrictions");
  for (const Restriction& each : all) {
    execute(database, "INSERT INTO restrictions VALUES (?, ?, ?, ?)", static_cast<int>(each.kind),
            each.name, each.key_hash, each.new_name);
  }
  transaction.commit();
}

void Store::log_action(const proto::LoggedAction& action) {
  constexpr int actions_kept = 10'000;
  SQLite::Database& database = this->database();
  WriteTransaction transaction(database);
  execute(database, "INSERT INTO actions VALUES (NULL, ?, ?, ?)", action.at, action.action,
          action.subject);
  execute(database, "DELETE FROM actions WHERE number <= ?",
          database.getLastInsertRowid() - actions_kept);
  transaction.commit();
}

std::vector<proto::LoggedAction> Store::latest_actions() {
  std::vector<proto::LoggedAction> actions;
  Query row(database(), "SELECT * FROM actions ORDER BY number DESC LIMIT ?",
            proto::max_listed_actions);
  while (row.executeStep())
    actions.push_back(
        {row["at"].getInt64(), row["action"].getString(), row["subject"].getString()});
  return actions;
}

}  // namespace rowduel::server
