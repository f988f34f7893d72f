#include "server/store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

namespace rowduel::server {
namespace {

constexpr int application_id = 0x52445545;  // "RDUE"
constexpr int lock_patience_ms = 2000;
/// For the writes that follow one which gave up on a lock, so that a queue of them drains quickly.
constexpr int short_lock_patience_ms = 20;

int number_from(SQLite::Database& database, const char* query) {
  return database.execAndGet(query).getInt();
}

void check_version(int version, std::size_t newest) {
  if (version < 0 || static_cast<std::size_t>(version) > newest) {
    throw RefusedDatabase(fmt::format(
        "the database is from a newer Rowduel (its version is {}, and this one knows {})", version,
        newest));
  }
}

/// Read-only, since even closing a database that is open for writing can change its file.
void inspect(const std::filesystem::path& file, std::size_t newest) try {
  SQLite::Database database(file.string(), SQLite::OPEN_READONLY, lock_patience_ms);
  const SQLite::Transaction one_view(database);
  if (number_from(database, "SELECT count(*) FROM sqlite_schema") == 0) return;
  if (number_from(database, "PRAGMA application_id") != application_id) {
    throw RefusedDatabase("the database belongs to another program");
  }
  check_version(number_from(database, "PRAGMA user_version"), newest);

  // The replays are nearly all of the file, and each has a checksum of its own.
  SQLite::Statement damage(database, R"(
    SELECT 1 FROM sqlite_schema, pragma_quick_check(sqlite_schema.name)
    WHERE type = 'table' AND name != 'replays' AND quick_check != 'ok')");
  if (damage.executeStep()) throw RefusedDatabase("the database is damaged");
} catch (const SQLite::Exception& error) {
  if (error.getErrorCode() != SQLITE_CORRUPT && error.getErrorCode() != SQLITE_NOTADB) throw;
  throw RefusedDatabase(fmt::format("the database is damaged ({})", error.what()));
}

/// SQLite does not wait for the lock that this needs, which two new processes may both want.
void use_write_ahead_log(SQLite::Database& database) {
  constexpr int pause_ms = 10;
  for (int waited = 0; waited < lock_patience_ms; waited += pause_ms) {
    if (database.tryExec("PRAGMA journal_mode = WAL") != SQLITE_BUSY) return;
    sqlite3_sleep(pause_ms);
  }
}

void migrate(SQLite::Database& database, std::span<const char* const> scripts) {
  if (number_from(database, "PRAGMA user_version") == std::ssize(scripts)) return;
  WriteTransaction transaction(database);
  // Another process may have been first.
  const int version = number_from(database, "PRAGMA user_version");
  check_version(version, scripts.size());
  for (const char* script : scripts.subspan(version)) database.exec(script);
  database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id,
                            scripts.size()));
  transaction.commit();
}

}  // namespace

std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file,
                                                std::span<const char* const> scripts) {
  std::error_code error;
  if (!file.empty()) std::filesystem::create_directories(file.parent_path(), error);
  if (error) throw std::runtime_error("the data folder cannot be made: " + error.message());
  if (std::filesystem::exists(file, error)) inspect(file, scripts.size());

  auto database = std::make_unique<SQLite::Database>(file.empty() ? ":memory:" : file.string(),
                                                     SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  use_write_ahead_log(*database);
  database->setBusyTimeout(lock_patience_ms);
  database->exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
  migrate(*database, scripts);
  return database;
}

WriteTransaction::WriteTransaction(SQLite::Database& database) : database_(database) {
  try {
    database.exec("BEGIN IMMEDIATE");
  } catch (const SQLite::Exception&) {
    database.setBusyTimeout(short_lock_patience_ms);
    throw;
  }
  database.setBusyTimeout(lock_patience_ms);
}

WriteTransaction::~WriteTransaction() {
  if (!is_committed_) database_.tryExec("ROLLBACK");
}

void WriteTransaction::commit() {
  database_.exec("COMMIT");
  is_committed_ = true;
}

}  // namespace rowduel::server
