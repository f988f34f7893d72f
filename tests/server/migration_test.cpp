// The databases of earlier versions open whole. tests/fixtures/README.md says what they hold.
#include <SQLiteCpp/SQLiteCpp.h>

#include <nlohmann/json.hpp>

#include "client/profile/player_keys.hpp"
#include "evening_fixture.hpp"
#include "folder.hpp"
#include "proto/replay_file.hpp"
#include "server/store/tables/ratings.hpp"

namespace rowduel::test {
namespace {

using nlohmann::json;

struct CopyOfDatabase {
  explicit CopyOfDatabase(int version) {
    std::filesystem::copy_file(fmt::format("{}/version-{}.sqlite", ROWDUEL_FIXTURES, version),
                               folder.path / server::Store::file_name);
  }
  Folder folder;
};

std::string id_named(server::Store& store, const char* name) {
  return store.organiser().find_players({{}, name}, {}).entries.at(0).id;
}

class EveryVersion : public testing::TestWithParam<int> {
 protected:
  CopyOfDatabase copy{GetParam()};
};

TEST_P(EveryVersion, KeepsEveryRatingMatchScoreAndReplay) {
  const auto numbers = [](SQLite::Database& database, const char* ratings) {
    return database
        .execAndGet(fmt::format(R"(
        SELECT (SELECT count(*) FROM matches) || ' ' || (SELECT count(*) FROM seats) || ' ' ||
               (SELECT total(score) FROM scores) || ' ' || (SELECT count(*) FROM replays) || ' ' ||
               (SELECT group_concat(name || rating || deviation || volatility || games || wins)
                FROM (SELECT * FROM {} WHERE games > 0 ORDER BY name)))",
                                ratings))
        .getString();
  };
  const char* ratings = "ratings JOIN players ON number = player";
  std::string before;
  {
    SQLite::Database old((copy.folder.path / server::Store::file_name).string(),
                         SQLite::OPEN_READWRITE);
    before = numbers(old, GetParam() < 5 ? "players" : ratings);
  }
  server::Store store(copy.folder.path);
  EXPECT_EQ(numbers(store.database(), ratings), before);
  server::work_out_ratings(store.database());
  EXPECT_EQ(numbers(store.database(), ratings), before);
  EXPECT_FALSE(SQLite::Statement(store.database(), "PRAGMA foreign_key_check").executeStep());

  for (const proto::MatchEntry& match : store.tables().matches({{0, 100}}, "").entries) {
    const std::string file =
        store.tables().replay({match.id}, proto::max_replay_bytes).value().data;
    EXPECT_EQ(proto::read_replay(file).replay().players, match.players);
  }
}

TEST_P(EveryVersion, CanHaveEveryMatchVoidedAndBroughtBack) {
  server::Store store(copy.folder.path);
  const std::string before = proto::encode_server(store.tables().ratings({}));
  std::vector<std::string> voided;
  for (const proto::MatchEntry& match :
       store.tables().matches({{0, 100}}, id_named(store, "Ada")).entries) {
    if (!match.voided) voided.push_back(match.id);
  }
  for (const std::string& id : voided)
    store.organiser().carry_out({{.action = Do::void_match, .match = id}});
  EXPECT_TRUE(store.tables().ratings({}).entries.empty() &&
              store.tables().scores({}).entries.empty());
  for (const std::string& id : voided)
    store.organiser().carry_out({{.action = Do::unvoid, .match = id}});
  EXPECT_EQ(proto::encode_server(store.tables().ratings({})), before);
}

TEST_P(EveryVersion, HasAnIdThatLasts) {
  const std::string id = server::Store(copy.folder.path).players().server_id();
  EXPECT_EQ(server::Store(copy.folder.path).players().server_id(), id);
  EXPECT_NE(server::Store({}).players().server_id(), id);
}

TEST_P(EveryVersion, CanKeepARoom) {
  const server::RoomRecord den{.name = "Den",
                               .rules = {.width = 6},
                               .places = {{.name = "A guest", .handicap = {.level = 3}}}};
  server::Store(copy.folder.path).rooms().save({7414}, {{"den", den}});
  EXPECT_EQ(server::Store(copy.folder.path).rooms().left_open({7414}), std::vector{den});
}

INSTANTIATE_TEST_SUITE_P(Database, EveryVersion, testing::Range(1, 7));

TEST(Version2, ItsScoresBecomeBests) {
  const CopyOfDatabase copy(2);
  server::Store store(copy.folder.path);
  const proto::Bests bests = store.tables().bests({}, id_named(store, "Di"));
  ASSERT_EQ(bests.entries.size(), 1U);
  EXPECT_EQ(bests.entries[0].ticks, 1);
  EXPECT_EQ(bests.entries[0].history.size(), 1U);
}

TEST(Version1, ANameThatWasStoredWithABlankStaysWithItsOwner) {
  const CopyOfDatabase copy(1);
  SQLite::Database((copy.folder.path / server::Store::file_name).string(), SQLite::OPEN_READWRITE)
      .exec(
          "INSERT INTO players (name, name_key, key_hash) VALUES ('Ada\u2800', 'ada\u2800', "
          "'second')");
  server::Store store(copy.folder.path);
  EXPECT_EQ(std::get<server::SignedIn>(store.players().sign_in({"Ada\u2800", "second"})).state.name,
            "Ada\u2800");
  EXPECT_EQ(store.players().sign_in({"Ada\u2800", "third"}).index(), 1U);
}

class Version4 : protected CopyOfDatabase, public LobbyFixture {
 protected:
  Version4() : CopyOfDatabase(4), LobbyFixture({.admin_password = "secret"}, folder.path) {}

  Guest& with_key(const char* name, const std::string& key) {
    Guest& guest = connect();
    guest.say(proto::Hello{.name = name, .key = "the secret key of " + key});
    return guest;
  }
  Guest& with_secret(const char* name, const char* secret, const char* address = "10.0.0.1") {
    Guest& guest = connect();
    guest.say(proto::Hello{.name = name, .signs = true});
    guest.say(proto::Hello{
        .name = name,
        .signs = true,
        .proof = client::keyring_of(secret)->sign(guest.all<proto::Challenge>().at(0), {address})});
    return guest;
  }
  static std::string outcome(const Guest& guest) {
    const auto welcomes = guest.all<proto::Welcome>();
    return welcomes.empty() ? std::string(guest.refusal()) : welcomes[0].name.value();
  }

  /// Every key that the released server gave for an entry has the same value now.
  static void expect_kept(const json& released, const json& present) {
    for (const auto& [key, value] : released.items())
      EXPECT_EQ(present.value(key, json()), value) << key << " of " << released;
  }

  server::Store& store = store_queue.store;
  const json released = json::parse(bytes_of(ROWDUEL_FIXTURES "/version-4.json"));
};

TEST_F(Version4, EveryNameOpensToThoseWhoHadItAndToNobodyElse) {
  EXPECT_EQ(outcome(with_key("Ada", "Ada")), "Ada");
  EXPECT_EQ(outcome(with_key("Ada", "Bo")), "name_taken");
  for (const char* name : {"Kim", "Lou"}) EXPECT_EQ(outcome(with_key(name, "the family")), name);
  EXPECT_EQ(outcome(with_key("Rude", "Rude")), "Nice");
  EXPECT_EQ(outcome(with_key("Zoe 2", "Zoe's new phone")), "Zoe");
  EXPECT_EQ(outcome(with_key("Zoe", "Zoe")), "name_taken");
  EXPECT_EQ(outcome(with_key("Gone", "a stranger")), "name_taken");
  EXPECT_EQ(outcome(with_key("Troll", "Troll")), "removed");
  EXPECT_EQ(outcome(with_key("Not Troll", "Troll")), "removed");
  EXPECT_EQ(outcome(greet("Oaf")), "Elf");
  EXPECT_EQ(outcome(with_key("Passer-by", "a stranger")), "Passer-by");
  EXPECT_EQ(store.organiser().status({}).muted, std::vector<std::string>{"Loud"});

  EXPECT_EQ(outcome(with_secret("Cy", "Cy's")), "Cy");
  EXPECT_EQ(outcome(with_secret("Eve", "Eve's", "den")), "Eve");
  EXPECT_EQ(outcome(with_secret("Eve", "Eve's", "lair")), "not_allowed");
  EXPECT_EQ(outcome(with_secret("Eli", "Eve's", "lair")), "Eli");
  EXPECT_EQ(outcome(with_key("Dot", "Di")), "name_taken");
  EXPECT_EQ(outcome(with_key("Di", "Di")), "Di");
  for (const char* name : {"Di", "Dot"}) EXPECT_EQ(outcome(with_secret(name, "Di's")), name);
  EXPECT_EQ(outcome(with_key("Di", "Di")), "name_taken") << "the signer has taken that key's place";
}

TEST_F(Version4, ListsWhatTheReleasedServerListed) {
  store.organiser().carry_out({{Do::unban, "Troll"}});
  const auto listed = [](const proto::ServerMessage& message, const char* key) {
    return json::parse(proto::encode_server(message))[key];
  };
  const json ratings = listed(store.tables().ratings({{0, 100}}), "ratings");
  ASSERT_EQ(ratings.size(), released["ratings"].size());
  for (std::size_t place = 0; place < ratings.size(); ++place)
    expect_kept(released["ratings"][place], ratings[place]);

  const json matches = listed(store.tables().matches({{0, 100}}, ""), "matches");
  ASSERT_EQ(matches.size(), released["matches"].size());
  int corrected = 0;
  for (std::size_t place = 0; place < matches.size(); ++place) {
    matches[place].contains("corrected") ? void(++corrected)
                                         : expect_kept(released["matches"][place], matches[place]);
  }
  EXPECT_EQ(corrected, 1);

  const json scores = listed(store.tables().scores({{0, 100}}), "scores");
  ASSERT_EQ(scores.size(), released["scores"].size());
  for (const json& score : released["scores"])
    expect_kept(score, *std::ranges::find(scores, score["match"],
                                          [](const json& each) { return each["match"]; }));

  settle();
  for (const json& tournament : released["tournaments"]) {
    const json reported = json::parse(
        proto::encode_server(lobby.tournaments().reader_for({tournament["id"]})(store)));
    for (const char* list : {"standings", "matches"}) {
      ASSERT_EQ(reported[list].size(), tournament[list].size());
      for (std::size_t place = 0; place < reported[list].size(); ++place)
        expect_kept(tournament[list][place], reported[list][place]);
    }
  }
}

TEST_F(Version4, BestsFollowTheNameAndEachTableComparesLikeWithLike) {
  const auto best_of = [this](const char* name) {
    return store.tables().bests({}, id_named(store, name)).entries;
  };
  EXPECT_EQ(best_of("Kim").at(0).score, 234);
  EXPECT_EQ(best_of("Lou").at(0).score, 362);
  EXPECT_TRUE(best_of("Bo").empty() && best_of("Passer-by").empty());
  std::set<std::pair<int, int>> holes_and_levels;
  for (const proto::BestEntry& best : best_of("Ada"))
    holes_and_levels.emplace(best.holes, best.start_level);
  EXPECT_EQ(holes_and_levels, (std::set<std::pair<int, int>>{{1, 1}, {3, 1}, {1, 5}}));
}

TEST_F(Version4, ALockedRoomsMatchStaysPrivate) {
  const auto count_for = [this](const std::string& id) {
    return store.tables().matches({{0, 100}}, id).entries.size();
  };
  EXPECT_EQ(count_for(id_named(store, "Bo")), count_for(""));
  for (const char* name : {"Ada", "Cy"})
    EXPECT_EQ(count_for(id_named(store, name)), count_for("") + 1);
}

TEST_F(Version4, AMergedPlayerStartsFromTheRatingWithMoreGames) {
  const proto::Player ada = store.tables().player({id_named(store, "Ada")}).value();
  store.organiser().carry_out({{Do::give_name, "Eve", "Ada"}});
  const proto::Player both = store.tables().player({ada.id}).value();
  EXPECT_EQ(std::tuple(both.name, both.rating, both.games),
            std::tuple("Eve", ada.rating, ada.games + 1));
}

}  // namespace
}  // namespace rowduel::test
