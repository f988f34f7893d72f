#include "server/store/store.hpp"

#include <spdlog/spdlog.h>

#include "server/store/schema.hpp"

namespace rowduel::server {

Store::Store(const std::filesystem::path& folder, std::optional<std::int64_t> replay_bytes)
    : file_(folder.empty() ? folder : std::filesystem::absolute(folder) / file_name),
      replay_bytes_(replay_bytes) {}

Store::~Store() = default;

SQLite::Database& Store::database() {
  if (database_ && !has_moved(*database_)) return *database_;
  if (database_) {
    spdlog::warn("{} has been deleted, moved or replaced: opening what is there now", file_name);
    close_moved(std::move(database_), log_inode_);
  }
  database_ = open_database(file_, migrations());
  log_inode_ = log_inode(file_);
  if (replay_bytes_) set_replay_budget(*replay_bytes_);
  return *database_;
}

}  // namespace rowduel::server
