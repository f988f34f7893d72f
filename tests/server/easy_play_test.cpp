#include "lobby_fixture.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::test {
namespace {

class EasyPlay : public LobbyFixture {
 protected:
  Guest& join_as_newer(const char* name, const proto::Join& request) {
    Guest& guest = connect();
    guest.say(proto::Hello{.name = name, .features = proto::own_features()});
    guest.say(request);
    return guest;
  }

  static std::string replay_of(Guest& guest) {
    guest.say(proto::GetReplay{guest.state.summary.value().match});
    return guest.all<proto::ReplayPart>().back().data;
  }

  const Rules close{.keep_close = true};
};

TEST_F(EasyPlay, ItsRoomIsHiddenFromAClientWithoutTheFeature) {
  Guest& newer = join_as_newer("Ada", {.room = "den", .rules = close});
  Guest& released = join({"den"}, "Bo");
  EXPECT_EQ(released.refusal(), "not_allowed");
  EXPECT_NE(released.all<proto::Error>().at(0).message.find("Update"), std::string::npos);
  for (Guest* guest : {&released, &newer}) guest->say(proto::ListRooms{});
  EXPECT_TRUE(released.all<proto::Rooms>().at(0).entries.empty());
  EXPECT_EQ(newer.all<proto::Rooms>().at(0).entries.size(), 1U);
}

TEST_F(EasyPlay, QuickMatchKeepsSuchAClientOutOfIt) {
  const Guest& newer = join_as_newer("Ada", {.rules = close});
  const Guest& released = join({}, "Bo");
  wait(seconds(5));
  EXPECT_EQ(released.all<proto::Joined>().back().rules, Rules{});
  EXPECT_EQ(newer.all<proto::Joined>().front().rules, close);
}

TEST_F(EasyPlay, ARoomCannotChangeToItUnderSuchAClient) {
  Guest& newer = join_as_newer("Ada", {"den"});
  const Guest& released = join({"den"}, "Bo");
  newer.say(proto::SetRules{close});
  EXPECT_EQ(newer.all<proto::Error>().at(0).cause, proto::Cause::others_need_update);
  EXPECT_EQ(released.all<proto::Joined>().back().rules, Rules{});
}

TEST_F(EasyPlay, TheLeaderStartsFasterAndOnlyThenIsTheReplayVersion2) {
  for (const bool keeps_close : {false, true}) {
    Rules rules = sudden_death(2);
    rules.countdown = 0;
    rules.keep_close = keeps_close;
    const char* room = keeps_close ? "close" : "usual";
    Guest& ada = join_as_newer(keeps_close ? "Ada" : "Cy", {.room = room, .rules = rules});
    Guest& bo = join_as_newer(keeps_close ? "Bo" : "Di", {room});
    for (Guest* guest : {&ada, &bo}) guest->say(proto::Ready{});
    bo.play({Action::drop});
    wait(seconds(6));
    EXPECT_EQ(ada.board(Seat::a).level, keeps_close ? 3 : 1);
    bo.play({Action::drop});
    wait(2);
    const std::string file = replay_of(ada);
    EXPECT_NE(file.find(keeps_close ? R"("version":2)" : R"("version":1)"), std::string::npos);
    EXPECT_EQ(proto::read_replay(file).replay().winner, Seat::a);
  }
}

}  // namespace
}  // namespace rowduel::test
