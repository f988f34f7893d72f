#include "server/store/store.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "folder.hpp"
#include "proto/replay_file.hpp"
#include "records.hpp"
#include "server/store/glicko.hpp"
#include "server/store/query.hpp"
#include "server/store/schema.hpp"
#include "tournaments.hpp"

namespace rowduel::server {
namespace {

using test::duel_record;
using test::solo_record;

TEST(Glicko, GivesTheWorkedExampleOfThePaper) {
  const std::array<RatedGame, 3> games{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
  const Rating after = rated_after({1500, 200, 0.06}, games);
  // The paper rounds as it goes.
  EXPECT_NEAR(after.rating, 1464.06, 0.01);
  EXPECT_NEAR(after.deviation, 151.52, 0.01);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

class Records : public testing::Test {
 protected:
  Records() {
    for (const char* name : {"Ada", "Bo"}) store.claim_name(name, name, "");
  }
  bool has_replay(const std::string& id) { return store.replay({id}, 1).has_value(); }

  Store store{{}};
};

TEST_F(Records, ANameBelongsToItsFirstKeyInAnyCaseOrForm) {
  EXPECT_TRUE(store.claim_name("Zo\u00EB", "first", ""));
  EXPECT_TRUE(store.claim_name("ZOE\u0308", "first", ""));
  EXPECT_FALSE(store.claim_name("zoe\u0308", "second", ""));
  EXPECT_FALSE(store.claim_name("Zo\u00EB", "", ""));
  EXPECT_TRUE(store.claim_name("Guest", "", ""));
  EXPECT_TRUE(store.claim_name("Guest", "second", ""));

  EXPECT_TRUE(store.release_name("zo\u00EB"));
  EXPECT_FALSE(store.release_name("zo\u00EB"));
  EXPECT_TRUE(store.claim_name("Zo\u00EB", "second", ""));
  EXPECT_FALSE(store.claim_name("Zo\u00EB", "first", ""));
}

TEST_F(Records, ADuelOfTwoKeysMovesBothRatings) {
  const proto::Summary summary = store.add_match(duel_record("1", "Ada", "Bo"));
  EXPECT_EQ(summary.seats.a->rating, 1662);
  EXPECT_EQ(summary.seats.b->rating_change, -162);
  const proto::Ratings list = store.ratings({});
  ASSERT_EQ(list.entries.size(), 2U);
  EXPECT_EQ(std::tie(list.entries[0].name, list.entries[0].rating, list.entries[0].wins),
            std::tuple("Ada", 1662, 1));
}

TEST_F(Records, OtherDuelsAreRecordedButNotRated) {
  store.claim_name("Ada too", "Ada", "");
  const std::vector<std::function<void(MatchRecord&)>> changes{
      [](auto& r) { r.players.b.key_hash = ""; },
      [](auto& r) { r.players.b.key_hash = "not the owner's"; },
      [](auto& r) { r.players.b.is_bot = true; },
      [](auto& r) { r.replay.rules.seed = 7; },
      [](auto& r) { r.replay.rules.gravity = false; },
      [](auto& r) { r.replay.rules.setup = rowduel::Setup{}; },
      [](auto& r) { r.replay.rules.handicap.b.garbage = 50; },
      [](auto& r) { r.replay = {.match = r.replay.match, .reason = Reason::forfeit}; },
      [](auto& r) {
        r.summary.seats.b->name = "Ada too";
        r.players.b.key_hash = "Ada";
      }};
  for (std::size_t i = 0; i < changes.size(); ++i) {
    MatchRecord record = duel_record(std::to_string(i), "Ada", "Bo");
    changes[i](record);
    EXPECT_FALSE(store.add_match(record).seats.a->rating) << i;
  }
  EXPECT_TRUE(store.ratings({}).entries.empty());
  EXPECT_EQ(store.matches({}, {}).entries.size(), changes.size());
}

TEST_F(Records, AMatchThatIsTriedAgainCountsOnce) {
  store.add_match(duel_record("1", "Ada", "Bo"));
  store.add_match(duel_record("1", "Ada", "Bo"));
  EXPECT_EQ(store.ratings({}).entries.at(0).games, 1);
}

TEST_F(Records, AMatchThatFailsHalfWayLeavesNothing) {
  store.add_match(duel_record("1", "Ada", "Bo"));
  store.database().exec(
      "CREATE TRIGGER fail BEFORE INSERT ON replays BEGIN SELECT RAISE(FAIL, 'no'); END");
  EXPECT_THROW(store.add_match(duel_record("2", "Ada", "Bo")), std::runtime_error);
  EXPECT_EQ(store.ratings({}).entries.at(0).games, 1);
}

TEST_F(Records, EachTableHasItsOwnTopFiveAndATieGoesToTheFirst) {
  for (int place = 1; place <= 5; ++place) {
    EXPECT_EQ(store.add_match(solo_record(std::to_string(place), "Ada", 500)).rank, place);
  }
  EXPECT_FALSE(store.add_match(solo_record("tie", "Ada", 500)).rank);
  EXPECT_EQ(store.add_match(solo_record("best", "Bo", 600)).rank, 1);

  MatchRecord narrow = solo_record("narrow", "Bo", 100);
  narrow.replay.rules.width = 6;
  EXPECT_EQ(store.add_match(narrow).rank, 1);
  EXPECT_EQ(store.scores({{}, proto::ScoreTable{.width = 6}}, {}).entries.size(), 1U);
  EXPECT_EQ(store.scores({}, {}).entries.size(), 8U);

  MatchRecord practice = solo_record("practice", "Bo", 9000);
  practice.replay.rules.seed = 1;
  EXPECT_FALSE(store.add_match(practice).rank);
  EXPECT_EQ(store.scores({}, {}).entries.at(0).match, "best");
}

TEST_F(Records, ASprintRanksByTimeAndOnlyIfItWasFinished) {
  const auto sprint = [&](const char* id, Tick ticks, Reason reason) {
    MatchRecord record = solo_record(id, "Ada", 4000);
    record.replay.rules.goal = 40;
    record.replay.reason = reason;
    record.summary.ticks = ticks;
    return store.add_match(record).rank;
  };
  EXPECT_EQ(sprint("slow", 9000, Reason::goal), 1);
  EXPECT_EQ(sprint("fast", 3000, Reason::goal), 1);
  EXPECT_FALSE(sprint("short", 100, Reason::top_out));
}

TEST_F(Records, TheBudgetDropsTheOldestReplaysButNoResultAndNoHighScores) {
  store.add_match(solo_record("record", "Ada", 100));
  for (int i = 0; i < 10; ++i) store.add_match(duel_record(std::to_string(i), "Ada", "Bo"));
  store.set_replay_budget(3 * store.replay({"record"}, 1)->size + 100);
  EXPECT_TRUE(has_replay("record") && has_replay("8") && has_replay("9"));
  EXPECT_FALSE(has_replay("7"));

  for (int i = 0; i < 5; ++i)
    store.add_match(solo_record("better " + std::to_string(i), "Ada", 200));
  EXPECT_FALSE(has_replay("record") || has_replay("9"));
  EXPECT_TRUE(has_replay("better 0") && has_replay("better 4"));
  EXPECT_EQ(store.matches({}, {}).entries.size(), 16U);
}

TEST_F(Records, PagesOfHistoryHoldStillAndHideOthersPrivateMatches) {
  for (int i = 0; i < 7; ++i) {
    MatchRecord record = duel_record(std::to_string(i), "Ada", "Bo");
    record.is_private = i == 3;
    store.add_match(record);
  }
  for (const auto& [key, expected] : {std::pair{"", "654210"}, {"Bo", "6543210"}}) {
    std::string ids;
    for (std::optional<std::int64_t> from = 7; from;) {
      const proto::Matches page = store.matches({{*from, 3}}, {key});
      for (const proto::MatchEntry& entry : page.entries) ids += entry.id;
      store.add_match(duel_record(key + ("new " + ids), "Ada", "Bo"));
      from = page.next;
    }
    EXPECT_EQ(ids, expected);
  }
}

class DatabaseFile : public testing::Test {
 protected:
  DatabaseFile() { std::filesystem::copy_file(ROWDUEL_FIXTURES "/version-1.sqlite", file); }

  void expect_refusal(const char* words) const {
    const std::string before = test::bytes_of(file);
    try {
      Store(folder.path).database();
      ADD_FAILURE() << "it was opened";
    } catch (const RefusedDatabase& error) {
      EXPECT_NE(std::string(error.what()).find(words), std::string::npos) << error.what();
    }
    EXPECT_EQ(test::bytes_of(file), before);
  }

  test::Folder folder;
  std::filesystem::path file = folder.path / Store::file_name;
};

TEST_F(DatabaseFile, Version2OpensWholeAndItsScoresBecomeBests) {
  std::filesystem::copy_file(ROWDUEL_FIXTURES "/version-2.sqlite", file,
                             std::filesystem::copy_options::overwrite_existing);
  Store store(folder.path);
  EXPECT_EQ(store.matches({{0, 100}}, {}).entries.size(), 48U);
  EXPECT_EQ(store.scores({{0, 100}}, {}).entries.size(), 21U);
  EXPECT_EQ(store.latest_tournaments(1).at(0).entrants.at(0).name, "Cy");
  const proto::Bests bests = store.bests({}, {store.owner_of("Di").value()});
  ASSERT_EQ(bests.entries.size(), 1U);
  EXPECT_EQ(bests.entries[0].ticks, 1);
  EXPECT_EQ(bests.entries[0].history.size(), 1U);
}

TEST_F(DatabaseFile, Version3OpensWholeAndGetsAnIdThatLasts) {
  std::filesystem::copy_file(ROWDUEL_FIXTURES "/version-3.sqlite", file,
                             std::filesystem::copy_options::overwrite_existing);
  const std::string id = Store(folder.path).server_id();
  Store store(folder.path);
  EXPECT_EQ(store.matches({{0, 100}}, {}).entries.size(), 48U);
  EXPECT_EQ(store.bests({}, {store.owner_of("Di").value()}).entries.size(), 1U);
  EXPECT_EQ(store.server_id(), id);
  EXPECT_NE(Store({}).server_id(), id);
}

TEST_F(DatabaseFile, Version1OpensWhole) {
  Store store(folder.path);
  EXPECT_FALSE(store.claim_name("ADA", "another key", ""));
  EXPECT_EQ(store.ratings({}).entries.at(0).rating, 1662);
  EXPECT_EQ(store.scores({}, {}).entries.at(0).name, "李雷");
  const proto::Matches matches = store.matches({}, {});
  EXPECT_EQ(matches.entries.size(), 3U);
  for (const proto::MatchEntry& match : matches.entries) {
    const std::string replay = store.replay({match.id}, proto::max_replay_bytes).value().data;
    EXPECT_EQ(proto::read_replay(replay).replay().winner, match.winner);
  }
}

TEST_F(DatabaseFile, Version1TakesATournamentAndAVoidedResult) {
  const TournamentRecord cup =
      test::played_out(test::started(proto::Format::double_elimination, 5),
                       [](auto& record, const auto& due) { test::award(record, due, Seat::b); });
  Store(folder.path).add_matches({}, {std::make_shared<TournamentRecord>(cup)});
  Store store(folder.path);
  EXPECT_EQ(store.database().execAndGet("PRAGMA user_version").getInt(), 4);
  EXPECT_EQ(store.tournament("cup").value().decisions, cup.decisions);
  EXPECT_EQ(store.tournaments({}).entries.at(0).entrants, 5);
  for (const proto::MatchEntry& match : store.matches({}, {}).entries)
    EXPECT_TRUE(store.void_match(match.id));
  EXPECT_TRUE(store.ratings({}).entries.empty());
}

TEST_F(DatabaseFile, ANameThatWasStoredWithABlankStaysWithItsOwner) {
  Store store(folder.path);
  store.claim_name("Placeholder", "second", "");
  store.database().exec(
      "UPDATE players SET name = 'Ada\u2800', name_key = 'ada\u2800' WHERE name_key = "
      "'placeholder'");
  EXPECT_TRUE(store.claim_name("Ada\u2800", "second", ""));
  EXPECT_FALSE(store.claim_name("Ada", "second", ""));
  EXPECT_FALSE(store.claim_name("Ada\u2800", "third", ""));
}

TEST_F(DatabaseFile, AMigrationRunsOnceAndAFailedOneChangesNothing) {
  std::vector<const char*> scripts(migrations().begin(), migrations().end());
  scripts.push_back("ALTER TABLE players ADD motto TEXT DEFAULT 'gg'");
  scripts.push_back("This is not SQL");
  EXPECT_THROW(open_database(file, scripts), std::runtime_error);
  EXPECT_EQ(Store(folder.path).ratings({}).entries.size(), 2U);

  scripts.pop_back();
  for (int time = 0; time < 2; ++time) {
    EXPECT_EQ(open_database(file, scripts)->execAndGet("SELECT motto FROM players").getString(),
              "gg");
  }
  expect_refusal("newer");
}

TEST_F(DatabaseFile, OneWithAPageOfRubbishIsRefused) {
  std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(4096)
      << std::string(4096, 'x');
  expect_refusal("damaged");
}

TEST_F(DatabaseFile, OneCutShortIsRefused) {
  std::filesystem::resize_file(file, 3 * 4096);
  expect_refusal("damaged");
}

TEST_F(DatabaseFile, AnotherProgramsIsRefused) {
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA application_id = 0");
  expect_refusal("another program");
}

TEST(SharedDatabase, SeveralMayMakeItAndWriteAtOnce) {
  const test::Folder folder;
  {
    std::array<std::jthread, 4> writers;
    for (std::size_t writer = 0; writer < writers.size(); ++writer) {
      writers[writer] = std::jthread([&, writer] {
        Store store(folder.path / "new");
        for (int i = 0; i < 5; ++i)
          EXPECT_NO_THROW(store.add_match(solo_record(fmt::format("{} {}", writer, i), "Ada", i)));
      });
    }
  }
  EXPECT_EQ(Store(folder.path / "new").scores({}, {}).entries.size(), 20U);
}

}  // namespace
}  // namespace rowduel::server
