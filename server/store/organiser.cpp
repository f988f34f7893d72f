// What the organiser changes about people, and the log of it.
#include "server/store/query.hpp"
#include "server/store/store.hpp"

namespace rowduel::server {

bool Store::rename(const std::string& name, const std::string& new_name) {
  SQLite::Database& database = this->database();
  WriteTransaction transaction(database);
  const std::string key = player_key_of(database, name);
  const std::string new_key = player_key_of(database, new_name);
  if (new_key != key &&
      Query(database, "SELECT 1 FROM players WHERE name_key = ?", new_key).executeStep())
    return false;

  execute(database, "UPDATE players SET name_key = ?, name = ? WHERE name_key = ?", new_key,
          new_name, key);
  for (const char* table : {"seats", "scores", "entrants"}) {
    // Folding a name is slow, so it is done once for each spelling and not for each row.
    execute(database,
            fmt::format(R"(
        WITH spellings AS MATERIALIZED (SELECT DISTINCT name FROM {0})
        UPDATE {0} SET name = ? WHERE name IN (SELECT name FROM spellings WHERE name_key(name) = ?))",
                        table),
            new_name, proto::name_key(name));
  }
  transaction.commit();
  return true;
}

void Store::give_name(const std::string& name, const std::string& key_hash) {
  SQLite::Database& database = this->database();
  WriteTransaction transaction(database);
  execute(database, "UPDATE players SET key_hash = ? WHERE name_key = ?", key_hash,
          player_key_of(database, name));
  transaction.commit();
}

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
