#include "server/store/storage.hpp"

#include <SQLiteCpp/Database.h>
#include <spdlog/spdlog.h>

#include "server/store/query.hpp"
#include "server/store/results/replays.hpp"
#include "server/store/tables/finishes.hpp"
#include "server/store/tables/opponents.hpp"
#include "server/store/tables/ratings.hpp"

namespace rowduel::server {
namespace {

/// A migration is plain SQL, and so leaves the tables that take the game's own code to fill.
void fill_new_tables(SQLite::Database& database) {
  if (!exists(database, "SELECT 1 FROM server WHERE has_tables_to_fill")) return;
  WriteTransaction transaction(database);
  work_out_ratings(database);
  for (const std::int64_t player : column_of(database, "SELECT player FROM ratings"))
    recount_opponents_of(database, player);
  refresh_finishes(database, column_of(database, "SELECT number FROM tournaments"));
  database.exec("UPDATE server SET has_tables_to_fill = 0");
  transaction.commit();
}

}  // namespace

Storage::Storage(std::filesystem::path file, std::optional<std::int64_t> replay_bytes)
    : file_(std::move(file)), replay_bytes_(replay_bytes) {}

Storage::~Storage() = default;

SQLite::Database& Storage::database() {
  if (database_ && !has_moved(*database_)) return *database_;
  if (database_) {
    spdlog::warn("{} has been deleted, moved or replaced: opening what is there now",
                 file_.filename().string());
    close_moved(std::move(database_), log_identity_);
  }
  database_ = open_database(file_, migrations());
  log_identity_ = log_identity(file_);
  fill_new_tables(*database_);
  if (replay_bytes_) set_replay_budget(*database_, *replay_bytes_);
  return *database_;
}

}  // namespace rowduel::server
