#include "lobby_fixture.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::test {
namespace {

class EasyPlay : public LobbyFixture {
 protected:
  static std::string replay_of(Guest& guest) {
    guest.say(proto::GetReplay{guest.state.summary.value().match});
    return guest.all<proto::ReplayPart>().back().data;
  }

  const Rules close{.keep_close = true};
};

TEST_F(EasyPlay, ItsRoomIsOpenToAClientThatNamesNoFeature) {
  join({.room = "den", .rules = close}, "Ada");
  Guest& bo = join({"den"}, "Bo");
  EXPECT_EQ(bo.all<proto::Joined>().at(0).rules, close);
  bo.say(proto::ListRooms{});
  EXPECT_EQ(bo.all<proto::Rooms>().at(0).entries.size(), 1U);
}

TEST_F(EasyPlay, TheLeaderStartsFasterAndTheReplayRunsThatWayToo) {
  for (const bool keeps_close : {false, true}) {
    Rules rules = sudden_death(2);
    rules.countdown = 0;
    rules.keep_close = keeps_close;
    const char* room = keeps_close ? "close" : "usual";
    Guest& ada = join({.room = room, .rules = rules}, keeps_close ? "Ada" : "Cy");
    Guest& bo = join({room}, keeps_close ? "Bo" : "Di");
    for (Guest* guest : {&ada, &bo}) guest->say(proto::Ready{});
    bo.play({Action::drop});
    wait(seconds(6));
    EXPECT_EQ(ada.board(Seat::a).level, keeps_close ? 3 : 1);
    bo.play({Action::drop});
    wait(2);
    EXPECT_EQ(proto::read_replay(replay_of(ada)).replay().winner, Seat::a);
  }
}

}  // namespace
}  // namespace rowduel::test
