#include "server/store/players/stored_players.hpp"

#include "server/records/refusals.hpp"
#include "server/store/challenge.hpp"
#include "server/store/players/edit.hpp"
#include "server/store/query.hpp"
#include "server/store/tables/stored_tables.hpp"

namespace rowduel::server {
namespace {

/// One device can have several rows, since it has one for each name that it has asked for.
constexpr const char* devices_of_player = R"(
    FROM devices JOIN players ON players.number = player
    WHERE main = ?1 AND credential != '' AND NOT is_signed_out)";
constexpr const char* is_same_device =
    "(credential, address) IN (SELECT credential, address FROM devices WHERE number = ?2)";

std::vector<proto::Device> list_devices(SQLite::Database& database, const Person& person,
                                        std::int64_t current) {
  Query row(database,
            fmt::format(R"(
      SELECT devices.number, label, max(seen_at) AS seen_at, {} AS is_current {}
      GROUP BY credential, address ORDER BY seen_at DESC, devices.number DESC LIMIT ?3)",
                        is_same_device, devices_of_player),
            person.main, current, proto::max_devices_per_player);
  std::vector<proto::Device> devices;
  while (row.executeStep()) {
    devices.push_back({row["number"].getInt64(), row["label"].getString(),
                       row["seen_at"].getInt64(), row.is("is_current")});
  }
  return devices;
}

}  // namespace

void store_code(SQLite::Database& database, const Person& person, const std::string& code_hash,
                std::int64_t expires_at) {
  execute(database, "REPLACE INTO codes VALUES (?, ?, ?)", person.number, code_hash, expires_at);
}

std::string StoredPlayers::server_id() {
  return storage_.database().execAndGet("SELECT id FROM server").getString();
}

Changes StoredPlayers::changes_since(std::optional<std::int64_t> revision) {
  SQLite::Database& database = storage_.database();
  // The revision is read first, so a change that comes meanwhile is given twice and not missed.
  Changes changes{database.execAndGet("SELECT revision FROM server").getInt64()};
  changes.needs_approval = needs_approval(database);
  changes.is_chat_hidden = exists(database, "SELECT 1 FROM server WHERE is_chat_hidden");
  changes.challenge = challenge_at(database, storage_.now());
  if (changes.revision <= revision.value_or(changes.revision)) return changes;

  Query player(database, R"(
      SELECT * FROM people
      WHERE number IN (SELECT number FROM players WHERE revision > 0 AND revision > ?))",
               revision);
  while (player.executeStep()) changes.players.push_back(state_of(database, person_in(player)));
  Query match(database, "SELECT * FROM matches WHERE revision > 0 AND revision > ?", revision);
  while (match.executeStep())
    changes.matches.push_back({match["id"].getString(), match.is("is_void")});
  return changes;
}

proto::Checked<proto::Player> StoredPlayers::own_player(const PlayerAt& player) {
  SQLite::Database& database = storage_.database();
  const std::optional<Person> person = person_with_id(database, player.id);
  if (!person) return no_such_player();
  proto::Player own = describe_player(database, *person);
  own.has_pin = has_pin(database, *person);
  own.has_results =
      own.games > 0 || exists(database, "SELECT 1 FROM scores WHERE owner = ?", person->main);
  if (const auto wanted = claimed_by(database, *person)) own.claims = wanted->name;
  own.devices = list_devices(database, *person, player.device);
  return own;
}

proto::Checked<proto::Player> StoredPlayers::sign_out(const PlayerAt& player, std::int64_t device) {
  SQLite::Database& database = storage_.database();
  WriteTransaction transaction(database);
  const std::optional<Person> person = person_with_id(database, player.id);
  if (!person) return no_such_player();
  const auto rows = column_of(
      database, fmt::format("SELECT devices.number {} AND {}", devices_of_player, is_same_device),
      person->main, device);
  if (std::ranges::count(rows, device) == 0)
    return proto::Error{proto::ErrorCode::not_found, "You have no device with that id."};
  if (list_devices(database, *person, device).size() == 1 && !has_pin(database, *person)) {
    return proto::Error{proto::ErrorCode::not_allowed,
                        "That is your only device. Set a PIN first, so that you can come back.",
                        proto::Cause::no_pin};
  }

  Edit edit = Edit::by_player(database, *person);
  for (const std::int64_t row : rows) edit.set(Edit::Field::is_signed_out, row, 1);
  // That device may have made a code, to let itself back in.
  execute(database, "DELETE FROM codes WHERE player IN (SELECT number FROM players WHERE main = ?)",
          person->main);
  edit.finish();
  transaction.commit();
  return own_player(player);
}

proto::Checked<proto::Player> StoredPlayers::add_code(const PlayerAt& player,
                                                      const std::string& code_hash, int seconds) {
  SQLite::Database& database = storage_.database();
  WriteTransaction transaction(database);
  const std::optional<Person> person = person_with_id(database, player.id);
  if (!person) return no_such_player();
  store_code(database, *person, code_hash, storage_.now() + seconds);
  transaction.commit();
  return own_player(player);
}

}  // namespace rowduel::server
