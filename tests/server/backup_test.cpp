#include "server/store/backup.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>

#include <random>

#include "folder.hpp"
#include "records.hpp"
#include "server/store/records_lock.hpp"
#include "server/store/store.hpp"

namespace rowduel::server {
namespace {

namespace fs = std::filesystem;
using Ids = std::vector<std::string>;

class Backup : public testing::Test {
 protected:
  Backup() {
    play("first");
    write_atomically(data / "admin-password", "old secret\n");
  }

  void play(const std::string& id) const {
    Store store(data);
    test::add_match(store, test::duel_record(id, "Ada", "Bo"));
  }
  static Ids matches_in(const fs::path& where) {
    Store store(where);
    SQLite::Statement rows(store.database(), "SELECT id FROM matches ORDER BY number");
    Ids ids;
    while (rows.executeStep()) ids.push_back(rows.getColumn(0).getString());
    return ids;
  }
  std::string back_up() const {
    write_backup(data, file);
    return test::bytes_of(file);
  }
  std::optional<fs::path> restore(const std::string& bytes, const fs::path& log = {}) const {
    std::istringstream stream(bytes);
    return restore_backup(stream, log, data);
  }

  test::Folder folder;
  const fs::path data = folder.path / "data";
  const fs::path file = folder.path / "copy";
};

TEST_F(Backup, BringsBackTheRecordsAndThePasswordAndKeepsWhatItReplaces) {
  const std::string backup = back_up();
  play("second");
  write_atomically(data / "admin-password", "new secret\n");

  const fs::path aside = restore(backup).value();
  EXPECT_EQ(matches_in(data), Ids{"first"});
  EXPECT_EQ(read_password(data / "admin-password"), "old secret");
  EXPECT_EQ(matches_in(aside), (Ids{"first", "second"}));
  EXPECT_EQ(read_password(aside / "admin-password"), "new secret");
  EXPECT_NE(restore(back_up()), aside);
}

TEST_F(Backup, HasWhatARunningServerHasStoredAndNoneOfThePlayersOwnFiles) {
  Store running(data);
  test::add_match(running, test::duel_record("only in the log", "Ada", "Bo"));
  write_atomically(data / "secret", "the player's own key");
  const std::string backup = back_up();
  EXPECT_EQ(backup.find("the player's own key"), std::string::npos);

  std::istringstream stream(backup);
  EXPECT_FALSE(restore_backup(stream, {}, folder.path / "elsewhere"));
  EXPECT_EQ(matches_in(folder.path / "elsewhere"), (Ids{"first", "only in the log"}));
}

TEST_F(Backup, HasNoPasswordOrAddressOfAnOpenRoom) {
  const RoomRecord room{.name = "den",
                        .password_hash = "the hash of its password",
                        .opened_from = "192.168.1.20",
                        .places = {{.name = "Guest", .address = "192.168.1.21"}},
                        .bans = {{.address = "192.168.1.22"}}};
  Store running(data);
  running.rooms().save({}, {{"den", room}});
  const std::string backup = back_up();
  EXPECT_EQ(backup.find(room.password_hash), std::string::npos);
  EXPECT_EQ(backup.find("192.168.1."), std::string::npos);
  EXPECT_EQ(running.rooms().left_open({}), std::vector{room});
}

TEST_F(Backup, ADamagedOneIsRefusedAndReplacesNothing) {
  const std::string backup = back_up();
  play("second");
  std::vector<std::string> damaged{"",
                                   "not a backup",
                                   std::string(4096, '\0'),
                                   backup + '\n',
                                   backup.substr(0, backup.size() - 32),
                                   backup.substr(0, 8192)};
  std::mt19937 random(1);
  for (int count = 0; count < 20; ++count) {
    damaged.push_back(backup);
    damaged.back()[random() % backup.size()] ^= 1;
  }
  for (const std::string& bytes : damaged) EXPECT_THROW(restore(bytes), RefusedDatabase);
  EXPECT_EQ(matches_in(data), (Ids{"first", "second"}));
  for (const fs::path& entry : fs::directory_iterator(data))
    EXPECT_EQ(entry.filename().string().find("restore"), std::string::npos) << entry;
}

TEST_F(Backup, KeepsTheFileThatHadItsName) {
  const std::string first = back_up();
  play("second");
  EXPECT_NE(back_up(), first);
  EXPECT_EQ(test::bytes_of(folder.path / "copy.old"), first);
}

TEST_F(Backup, WhileAGameHasTheRecordsOpenNoServerIsAskedToStop) {
  const std::string backup = back_up();
  play("second");
  const RecordsInUse game(data, false);
  fs::remove(data / "restore.lock");
  EXPECT_THROW(restore(backup), std::runtime_error);
  EXPECT_FALSE(fs::exists(data / "restore.lock"));
  EXPECT_EQ(matches_in(data), (Ids{"first", "second"}));
}

TEST_F(Backup, APlainCopyOfEachReleasedDatabaseIsRestoredAndLeavesThePassword) {
  for (const char* name : {"version-1.sqlite", "version-4.sqlite"}) {
    restore(test::bytes_of(fs::path(ROWDUEL_FIXTURES) / name));
    const Ids restored = matches_in(data);
    EXPECT_FALSE(restored.empty());
    EXPECT_EQ(std::ranges::count(restored, "first"), 0);
    EXPECT_EQ(read_password(data / "admin-password"), "old secret");
  }
}

TEST_F(Backup, APlainCopyComesWithTheLogBesideIt) {
  std::string copy;
  {
    Store running(data);
    test::add_match(running, test::duel_record("only in the log", "Ada", "Bo"));
    copy = test::bytes_of(data / Store::file_name);
    write_atomically(file, test::bytes_of(data / "rowduel.sqlite-wal"));
  }
  play("third");
  restore(copy, file);
  EXPECT_EQ(matches_in(data), (Ids{"first", "only in the log"}));
}

TEST_F(Backup, ADamagedDatabaseReplacesNoGoodBackupAndCanItselfBeReplaced) {
  const std::string backup = back_up();
  write_atomically(data / Store::file_name, std::string(8192, 'x'));
  EXPECT_THROW(back_up(), std::runtime_error);
  EXPECT_EQ(test::bytes_of(file), backup);
  restore(backup);
  EXPECT_EQ(matches_in(data), Ids{"first"});
}

TEST_F(Backup, ItNeverOverwritesTheDatabaseAndLeavesAnOlderOneAtItsVersion) {
  EXPECT_THROW(write_backup(data, data / Store::file_name), std::runtime_error);
  const std::string released = test::bytes_of(fs::path(ROWDUEL_FIXTURES) / "version-4.sqlite");
  write_atomically(data / Store::file_name, released);
  back_up();
  EXPECT_EQ(test::bytes_of(data / Store::file_name), released);
}

}  // namespace
}  // namespace rowduel::server
