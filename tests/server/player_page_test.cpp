#include "players_fixture.hpp"
#include "records.hpp"

namespace rowduel::test {
namespace {

class PlayersPage : public Players {
 protected:
  std::string add_duel(const Guest& winner, const Guest& loser, bool is_locked = false) {
    server::MatchRecord record = duel_record(std::to_string(++date), id_of(winner), id_of(loser));
    record.players.a.id = id_of(winner);
    record.players.b.id = id_of(loser);
    record.is_private = is_locked;
    return add_match(store, record).match;
  }
  proto::Player page_of(const char* name) {
    return answer_to(bo, proto::GetPlayer{.name = name, .page = true});
  }
};

TEST_F(PlayersPage, ShowsNothingFromALockedRoom) {
  const std::string open = add_duel(ada, bo);
  add_duel(bo, ada, true);
  const proto::Player page = page_of("ada");
  ASSERT_EQ(page.matches.value().size(), 1U);
  EXPECT_EQ(page.matches->front().id, open);
  EXPECT_EQ(page.history.value().size(), 1U);
  const proto::HeadToHead record = page.opponents.value().at(0);
  EXPECT_EQ(std::tuple(record.name, record.wins, record.losses), std::tuple("Bo", 1, 0));
  EXPECT_FALSE(page.devices);
}

TEST_F(PlayersPage, ARatingIsProvisionalUntilTenGamesAndItsHistoryStaysShort) {
  for (int game = 1; game <= 300; ++game) {
    game % 3 == 0 ? add_duel(bo, ada) : add_duel(ada, bo);
    if (game <= 10) {
      EXPECT_EQ(store.tables().ratings({}).entries.at(0).provisional, game < 10);
    }
  }
  const proto::Player page = page_of("Ada");
  EXPECT_LE(std::ssize(page.history.value()), proto::max_rating_history);
  EXPECT_EQ(page.history->front().at, date - 299);
  EXPECT_EQ(page.history->back().rating, page.rating);
  EXPECT_TRUE(std::ranges::is_sorted(*page.history, {}, &proto::PastRating::at));

  // Working everything out afresh gives the same page.
  act(proto::Organise{.action = Do::void_match, .match = page.matches->front().id});
  EXPECT_EQ(page_of("Ada").opponents.value().at(0).losses, 99);
  act(proto::Organise{Do::undo});
  EXPECT_EQ(proto::encode_server(page_of("Ada")), proto::encode_server(page));
}

TEST_F(PlayersPage, AGuestOrABannedPlayerHasNoneAndIsOnNobodysList) {
  add_duel(ada, bo);
  add_match(store, solo_record("solo", "Guest", 100));
  act(proto::Organise{Do::ban, "Ada"});
  for (const char* name : {"Guest", "Ada"})
    EXPECT_EQ(act(proto::GetPlayer{.name = name, .page = true}), "not_found");
  EXPECT_TRUE(page_of("Bo").opponents.value().empty());
  EXPECT_EQ(page_of("Bo").matches.value().at(0).player_ids.at(0), std::nullopt);
  EXPECT_TRUE(store.tables().matches({.player = id_of(ada)}, "").entries.empty());
}

}  // namespace
}  // namespace rowduel::test
