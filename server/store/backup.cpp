#include "server/store/backup.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/chrono.h>
#include <sodium.h>
#include <sqlite3.h>

#include <array>
#include <vector>

#include "proto/organiser.hpp"
#include "server/store/records_lock.hpp"
#include "server/store/store.hpp"

namespace rowduel::server {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t backup_hash_bytes = crypto_generichash_BYTES;
/// Every size of SQLite's pages is a multiple of this.
constexpr std::size_t smallest_page_bytes = 512;
/// A database is up to three files.
constexpr std::array database_suffixes{"-wal", "-shm", ""};

/// Whoever makes a backup or restores one holds this.
constexpr const char* backup_lock_name = "backup.lock";

/// A database that is being made. It is deleted unless it has been moved away.
class DraftDatabase {
 public:
  /// The name is a fixed one, so that what a crash leaves is deleted the next time.
  explicit DraftDatabase(fs::path path) : path_(std::move(path)) {
    remove();
    append_durably(path_, "");
  }
  DraftDatabase(const DraftDatabase&) = delete;
  DraftDatabase& operator=(const DraftDatabase&) = delete;
  ~DraftDatabase() { remove(); }

  const fs::path& path() const { return path_; }

 private:
  void remove() const {
    std::error_code ignored;
    for (const char* suffix : database_suffixes) fs::remove(path_.string() + suffix, ignored);
  }

  fs::path path_;
};

/// Hashes the first `size` bytes.
std::string hash_of_file(std::istream& file, std::uintmax_t size) {
  crypto_generichash_state state;
  crypto_generichash_init(&state, nullptr, 0, backup_hash_bytes);
  std::array<char, 65'536> part{};
  while (size > 0 && file.read(part.data(), std::min<std::uintmax_t>(size, part.size()))) {
    crypto_generichash_update(&state, reinterpret_cast<unsigned char*>(part.data()), file.gcount());
    size -= file.gcount();
  }
  std::string hash(backup_hash_bytes, '\0');
  crypto_generichash_final(&state, reinterpret_cast<unsigned char*>(hash.data()), hash.size());
  return hash;
}

bool is_sound(SQLite::Database& database) {
  return database.execAndGet("PRAGMA integrity_check(1)").getString() == "ok";
}

void refuse_if_busy(const FileLock& lock) {
  if (lock.is_held_by_another())
    throw std::runtime_error("another backup or restore is under way. Try again when it is done");
}

fs::path database_to_back_up(const fs::path& data_dir) {
  fs::path file = data_dir / Store::file_name;
  if (!fs::exists(file)) throw std::runtime_error("there are no records in " + data_dir.string());
  return file;
}

void copy_records(const fs::path& data_dir, const fs::path& file) {
  const DraftDatabase draft(file.string() + ".partial");
  {
    // It is opened for reading only, so a backup before an upgrade leaves the version as it is.
    SQLite::Database source(database_to_back_up(data_dir).string(), SQLite::OPEN_READONLY, 10'000);
    SQLite::Database copy(draft.path().string(), SQLite::OPEN_READWRITE);
    if (SQLite::Backup(copy, source).executeStep() != SQLITE_DONE)
      throw std::runtime_error("the database is locked");
    copy.exec("PRAGMA journal_mode = DELETE");
    if (!is_sound(copy)) throw std::runtime_error("the database is damaged");
    // Open rooms hold passwords and addresses, which have no use in a file that is kept or sent.
    if (copy.tableExists("rooms"))
      copy.exec("PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON; DELETE FROM rooms");
    copy.exec("CREATE TABLE backup (admin_password BLOB)");
    if (const auto password = read_file(data_dir / proto::admin_secret_file)) {
      SQLite::Statement insert(copy, "INSERT INTO backup VALUES (?)");
      insert.bind(1, *password);
      insert.exec();
    }
  }
  std::ifstream bytes(draft.path(), std::ios::binary);
  const std::string hash = hash_of_file(bytes, fs::file_size(draft.path()));
  bytes.close();
  append_durably(draft.path(), hash);
  if (fs::exists(file)) fs::rename(file, file.string() + ".old");
  fs::rename(draft.path(), file);
}

void copy_stream(std::istream& from, const fs::path& to) {
  constexpr std::size_t part_bytes = std::size_t{16} << 20U;
  std::string part(part_bytes, '\0');
  while (from.read(part.data(), std::ssize(part)).gcount() > 0)
    append_durably(to, std::string_view(part).substr(0, from.gcount()));
}

/// Checks the hash and cuts it off. Returns false for a plain copy of a database, which has none.
bool take_hash(const fs::path& file) {
  const std::uintmax_t size = fs::file_size(file);
  if (size == 0) throw RefusedDatabase("it is empty");
  if (size % smallest_page_bytes == 0) return false;
  if (size % smallest_page_bytes != backup_hash_bytes)
    throw RefusedDatabase("it has been cut short, or is not a Rowduel backup");
  std::ifstream bytes(file, std::ios::binary);
  const std::string hash = hash_of_file(bytes, size - backup_hash_bytes);
  if (hash != std::string(std::istreambuf_iterator<char>(bytes), {}))
    throw RefusedDatabase("it is damaged: its contents do not match its hash");
  bytes.close();
  fs::resize_file(file, size - backup_hash_bytes);
  return true;
}

/// Turns a backup into a database of this version, and returns the password that was in it.
std::optional<std::string> unpack(const fs::path& file) try {
  const bool had_hash = take_hash(file);
  std::optional<std::string> password;
  {
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE);
    if (!is_sound(database)) throw RefusedDatabase("it is damaged");
    if (database.tableExists("backup") != had_hash) throw RefusedDatabase("it has been cut short");
    if (!database.tableExists("matches")) throw RefusedDatabase("it is not a Rowduel backup");
    if (had_hash) {
      SQLite::Statement stored(database, "SELECT admin_password FROM backup");
      if (stored.executeStep()) password = stored.getColumn(0).getString();
      stored.reset();
      database.exec("PRAGMA secure_delete = ON; DROP TABLE backup");
    }
  }
  open_database(file, migrations());
  return password;
} catch (const SQLite::Exception& error) {
  if (error.getErrorCode() != SQLITE_CORRUPT && error.getErrorCode() != SQLITE_NOTADB) throw;
  throw RefusedDatabase("it is damaged, or is not a Rowduel backup");
}

/// Renames files, and renames them back when it is destroyed unless `keep` has been called.
class Moves {
 public:
  Moves() = default;
  Moves(const Moves&) = delete;
  Moves& operator=(const Moves&) = delete;
  ~Moves() {
    std::error_code ignored;
    for (; !done_.empty(); done_.pop_back())
      fs::rename(done_.back().to, done_.back().from, ignored);
  }

  void move(const fs::path& from, const fs::path& to) {
    fs::rename(from, to);
    done_.push_back({from, to});
  }
  void keep() { done_.clear(); }

 private:
  struct Move {
    fs::path from;
    fs::path to;
  };
  std::vector<Move> done_;
};

std::optional<fs::path> move_records_aside(const fs::path& data_dir, Moves& moves) {
  const fs::path database = data_dir / Store::file_name;
  const bool has_records = fs::exists(database);
  const std::string name =
      fmt::format("before-restore-{:%Y-%m-%d}", fmt::gmtime(std::time(nullptr)));
  fs::path aside = data_dir / name;
  for (int number = 2; fs::exists(aside); ++number)
    aside = data_dir / fmt::format("{}-{}", name, number);
  if (has_records) {
    fs::create_directory(aside);
    give_to_owner_of_folder(aside);
    if (const auto password = read_file(data_dir / proto::admin_secret_file)) {
      write_atomically(aside / proto::admin_secret_file, *password);
      give_to_owner_of_folder(aside / proto::admin_secret_file);
    }
  }
  for (const char* suffix : database_suffixes) {
    const fs::path part = database.string() + suffix;
    // A log without its database would damage the restored one.
    if (!has_records) fs::remove(part);
    if (fs::exists(part)) moves.move(part, aside / part.filename());
  }
  return has_records ? std::optional(aside) : std::nullopt;
}

}  // namespace

void write_backup(const fs::path& data_dir, const fs::path& file) {
  const fs::path database = database_to_back_up(data_dir);
  std::error_code ignored;
  if (fs::is_directory(file, ignored))
    throw std::runtime_error("it is a folder. Give a file's name");
  // Renaming would replace such a thing as /dev/stdout.
  if (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored))
    throw std::runtime_error("it is not an ordinary file. For standard output, give -");
  if (fs::equivalent(file, database, ignored))
    throw std::runtime_error("it is the database itself");
  const FileLock lock(data_dir / backup_lock_name);
  refuse_if_busy(lock);
  copy_records(data_dir, fs::is_symlink(file, ignored) ? fs::weakly_canonical(file) : file);
}

BackupStream::BackupStream(const fs::path& data_dir)
    : lock_(database_to_back_up(data_dir).replace_filename(backup_lock_name)),
      file_(data_dir / "outgoing.backup") {
  refuse_if_busy(lock_);
  fs::remove(file_);
  copy_records(data_dir, file_);
  open(file_, std::ios::binary);
}

BackupStream::~BackupStream() {
  close();
  std::error_code ignored;
  fs::remove(file_, ignored);
}

std::optional<fs::path> restore_backup(std::istream& backup, const fs::path& log,
                                       const fs::path& data_dir) {
  const FileLock lock(data_dir / backup_lock_name);
  refuse_if_busy(lock);
  const DraftDatabase draft(data_dir / "restore.partial");
  copy_stream(backup, draft.path());
  if (std::ifstream beside(log, std::ios::binary); beside)
    copy_stream(beside, draft.path().string() + "-wal");
  const std::optional<std::string> password = unpack(draft.path());
  give_to_owner_of_folder(draft.path());

  const RecordsClosed closed(data_dir);
  Moves moves;
  std::optional<fs::path> aside = move_records_aside(data_dir, moves);
  moves.move(draft.path(), data_dir / Store::file_name);
  if (password) {
    write_atomically(data_dir / proto::admin_secret_file, *password);
    give_to_owner_of_folder(data_dir / proto::admin_secret_file);
  }
  moves.keep();
  return aside;
}

}  // namespace rowduel::server
