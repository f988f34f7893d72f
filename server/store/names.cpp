// Who holds each name, and who has signed in.
#include "server/store/glicko.hpp"
#include "server/store/rows.hpp"
#include "server/store/store.hpp"

namespace rowduel::server {
namespace {

std::optional<std::string> signer_of(SQLite::Database& database, const std::string& name) {
  Query row(database, "SELECT signer FROM players WHERE name_key = ? AND signer != ''",
            player_key_of(database, name));
  if (!row.executeStep()) return std::nullopt;
  return row["signer"].getString();
}

}  // namespace

std::optional<std::string> Store::owner_of(const std::string& name) {
  SQLite::Database& database = this->database();
  Query owner(database, "SELECT key_hash FROM players WHERE name_key = ? AND key_hash NOT NULL",
              player_key_of(database, name));
  if (!owner.executeStep()) return std::nullopt;
  return owner["key_hash"].getString();
}

bool Store::claim_name(const std::string& name, const std::string& key_hash,
                       const std::string& signer) {
  SQLite::Database& database = this->database();
  if (!key_hash.empty() && !owner_of(name)) {
    WriteTransaction transaction(database);
    execute(database, R"(
      INSERT INTO players (name_key, name, key_hash, signer)
      SELECT ?1, ?2, ?3, ?4 WHERE (SELECT ifnull(max(rowid), 0) FROM players) < ?5
      ON CONFLICT (name_key) DO UPDATE SET name = ?2, key_hash = ?3, signer = ?4
      WHERE key_hash IS NULL)",
            player_key_of(database, name), name, key_hash, signer, max_players);
    transaction.commit();
  }
  return owner_of(name).value_or(key_hash) == key_hash &&
         signer_of(database, name).value_or(signer) == signer;
}

bool Store::release_name(const std::string& name) {
  return execute(database(),
                 "UPDATE players SET key_hash = NULL, signer = '' WHERE name_key = ? AND key_hash "
                 "NOT NULL",
                 player_key_of(database(), name)) > 0;
}

std::string Store::server_id() {
  return database().execAndGet("SELECT id FROM server").getString();
}

std::optional<std::string> Store::sign_in(const Signer& signer, const std::string& name) {
  SQLite::Database& database = this->database();
  std::optional<std::string> last_address;
  std::string earlier;
  if (Query known(database, "SELECT * FROM signers WHERE key_hash = ?", signer.key_hash);
      known.executeStep()) {
    last_address = known["address"].getString();
    earlier = known["earlier_key_hash"].getString();
  }
  std::optional<std::string> owner = owner_of(name);
  if (owner == signer.local_key_hash()) return owner;

  const bool has_moved = last_address && last_address != signer.address;
  const bool holds_name = owner && (owner->starts_with(signer.key_hash) ||
                                    signer_of(database, name) == signer.key_hash);
  if (has_moved && !signer.address.empty() && !signer.accepts_move) {
    if (holds_name || owner == earlier || owner == signer.earlier_key_hash) return std::nullopt;
    return signer.local_key_hash();
  }
  // It was first used at another address, which must not go on opening it.
  if (signer.has_used_elsewhere(owner)) give_name(name, signer.key_hash);

  const bool takes_name_back = owner == signer.earlier_key_hash && owner != earlier;
  if (takes_name_back) earlier = signer.earlier_key_hash;
  if (!last_address || has_moved || takes_name_back) {
    WriteTransaction transaction(database);
    const int stored =
        execute(database, R"(
      INSERT INTO signers
      SELECT ?1, ?2, ?3 WHERE ?4 OR (SELECT ifnull(max(rowid), 0) FROM signers) < ?5
      ON CONFLICT (key_hash) DO UPDATE SET address = ?2, earlier_key_hash = ?3)",
                signer.key_hash, signer.address, earlier, last_address.has_value(), max_players);
    transaction.commit();
    if (stored == 0) return "";
  }
  if (holds_name) return owner_of(name);
  // Bests and entries stay under the earlier key, and a released client that has it still signs in.
  return earlier.empty() ? signer.key_hash : earlier;
}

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
  execute(database, "UPDATE players SET key_hash = ?, signer = '' WHERE name_key = ?", key_hash,
          player_key_of(database, name));
  transaction.commit();
}

double Store::rating_of(const std::string& name) {
  SQLite::Database& database = this->database();
  Query player(database, "SELECT rating FROM players WHERE name_key = ?",
               player_key_of(database, name));
  return player.executeStep() ? player["rating"].getDouble() : Rating{}.rating;
}

}  // namespace rowduel::server
