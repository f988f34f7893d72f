// What is recorded, and what the players are told, when a player, a network or the disk fails.
#include <SQLiteCpp/Database.h>

#include "lobby_fixture.hpp"

namespace rowduel::test {
namespace {

class Outage : public LobbyFixture {
 protected:
  Guest& seat(const std::string& name) {
    Guest& guest = connect();
    guest.say(proto::Hello{.name = name, .key = "the secret key of " + name});
    guest.say(proto::Join{.room = "den", .rules = {.countdown = 0}});
    guest.say(proto::Ready{});
    return guest;
  }

  void both_play() {
    for (Guest* player : {&ada, &bo}) player->play({Action::drop});
  }

  proto::MatchEntry last_match() {
    return store_queue.store.tables().matches({}, {}).entries.at(0);
  }
  bool is_anyone_rated() { return !store_queue.store.tables().ratings({}).entries.empty(); }

  Guest& ada = seat("Ada");
  Guest& bo = seat("Bo");
};

TEST_F(Outage, LeavingBeforeBothHavePlayedIsUnrated) {
  ada.play({Action::drop});
  wait(seconds(45));  // Gravity places pieces for anyone.
  bo.say(proto::Leave{});
  EXPECT_EQ(last_match().winner, Seat::a);
  EXPECT_FALSE(is_anyone_rated());
}

TEST_F(Outage, LeavingARealGameIsARatedLoss) {
  both_play();
  bo.say(proto::Leave{});
  EXPECT_LT(ada.state.summary.value().seats.b.value().rating_change.value(), 0);
}

TEST_F(Outage, PlayersWhoVanishTogetherAbandonTheMatch) {
  both_play();
  ada.hang_up();
  wait(1);
  bo.hang_up();
  wait(seconds(61));
  EXPECT_EQ(last_match().winner, std::nullopt);
  EXPECT_EQ(last_match().reason, Reason::forfeit);
  EXPECT_FALSE(is_anyone_rated());
}

TEST_F(Outage, OneWhoComesBackFromASharedOutageStillBeatsOneWhoDoesNot) {
  both_play();
  ada.hang_up();
  bo.hang_up();
  wait(seconds(10));
  come_back(ada);
  wait(seconds(61));
  EXPECT_EQ(last_match().winner, Seat::a);
}

TEST_F(Outage, APlayerWhoComesBackTooLateIsToldTheResult) {
  both_play();
  bo.hang_up();
  wait(seconds(120));
  const proto::Error answer = come_back(bo).all<proto::Error>().at(0);
  EXPECT_EQ(answer.code, proto::ErrorCode::bad_token);
  EXPECT_EQ(answer.result.value().winner, Seat::a);
  EXPECT_LT(answer.result->summary.seats.b.value().rating_change.value(), 0);
}

TEST_F(Outage, TheServersOwnStallCostsNobodyTheMatch) {
  both_play();
  bo.hang_up();
  wait(seconds(58));
  Guest& back = come_back(bo);
  lobby.note_stall(now, seconds(40));
  back.hang_up();
  wait(seconds(1));
  Guest& again = come_back(bo);
  wait(seconds(5));
  EXPECT_EQ(again.state.phase, proto::Phase::playing);
}

TEST_F(Outage, AShortStallDoesNotExcuseALaterForfeit) {
  both_play();
  lobby.note_stall(now, seconds(2));
  wait(seconds(5));
  bo.hang_up();
  wait(seconds(61));
  EXPECT_EQ(last_match().winner, Seat::a);
}

TEST_F(Outage, AResultThatCannotBeStoredIsToldKeptAndStoredLater) {
  both_play();
  SQLite::Database& database = store_queue.store.database();
  database.exec("CREATE TRIGGER fail BEFORE INSERT ON replays BEGIN SELECT RAISE(FAIL, 'no'); END");
  bo.say(proto::Leave{});
  wait(seconds(12));
  EXPECT_TRUE(ada.state.summary.value().problem);
  EXPECT_TRUE(greet().all<proto::Welcome>().at(0).problem);

  database.exec("DROP TRIGGER fail");
  wait(server::MatchSaver::retry_interval);
  EXPECT_FALSE(ada.state.summary.value().problem);
  EXPECT_EQ(store_queue.store.tables().ratings({}).entries.at(0).games, 1);
  EXPECT_EQ(ada.all<proto::Result>().size(), 2U) << "the round and the match, once each";
}

}  // namespace
}  // namespace rowduel::test
