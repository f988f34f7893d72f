#include "lobby_fixture.hpp"

namespace rowduel::test {
namespace {

class OwnGame : public LobbyFixture {
 protected:
  Guest& join_as_bot(const proto::Join& request) {
    Guest& bot = connect();
    bot.say(proto::Hello{.name = "Bot", .bot = true});
    bot.say(request);
    return bot;
  }
  static proto::Joined joined_of(const Guest& guest) { return guest.all<proto::Joined>().back(); }
  static bool is_kept_out(const Guest& guest) {
    const std::vector<proto::Error> errors = guest.all<proto::Error>();
    return !errors.empty() && errors.back().cause == proto::Cause::seats_reserved;
  }
};

TEST_F(OwnGame, OthersCanOnlyWatch) {
  const Guest& ada = join({.room = "den", .reserve = true}, "Ada");
  EXPECT_TRUE(is_kept_out(join({"den"}, "Bo")));
  EXPECT_TRUE(is_kept_out(join_as_bot({.room = "den", .seat_pass = "a guess at the pass"})));
  EXPECT_EQ(joined_of(join_as_bot({.room = "den", .seat_pass = joined_of(ada).seat_pass})).seat,
            Seat::b);
  EXPECT_TRUE(is_kept_out(join({.room = "den", .queue = true}, "Bo")));

  Guest& viewer = watch("den");
  EXPECT_TRUE(joined_of(viewer).reserved);
  EXPECT_FALSE(joined_of(viewer).seat_pass);
  viewer.say(proto::Queue{});
  EXPECT_TRUE(is_kept_out(viewer));
  wait(2 * proto::ready_time);
  EXPECT_EQ(viewer.state.seats.a->name, "Ada");
  viewer.say(proto::ListRooms{});
  EXPECT_TRUE(viewer.all<proto::Rooms>().at(0).entries.at(0).reserved);
}

TEST_F(OwnGame, ItIsStillHersAfterALongDrop) {
  Guest& ada = join({.room = "den", .reserve = true}, "Ada");
  const proto::Join again{.room = "den", .seat_pass = joined_of(ada).seat_pass};
  const Guest& bot = join_as_bot(again);
  Guest& viewer = watch("den");
  ada.hang_up();
  wait(2 * proto::seat_kept_time);
  viewer.say(proto::Remove{joined_of(bot).id});
  EXPECT_EQ(viewer.refusal(), "not_allowed");
  EXPECT_TRUE(is_kept_out(join({"den"}, "Bo")));
  EXPECT_EQ(joined_of(join(again, "Ada")).seat, Seat::a);
}

TEST_F(OwnGame, SoIsASoloGameThatNamesNoRoom) {
  const Guest& ada = join({.rules = {.players = 1}}, "Ada");
  EXPECT_TRUE(is_kept_out(join({.room = joined_of(ada).room, .queue = true}, "Bo")));
}

TEST_F(OwnGame, QuickMatchNeitherFillsItNorIsJoinedByIt) {
  const Guest& ada = join({.reserve = true}, "Ada");
  const Guest& bo = join({}, "Bo");
  const Guest& cy = join({.reserve = true}, "Cy");
  EXPECT_NE(joined_of(bo).room, joined_of(ada).room);
  EXPECT_NE(joined_of(bo).room, joined_of(cy).room);
}

TEST_F(OwnGame, ABotThatIsSeatedInARoomTakesAllComers) {
  join_as_bot({"den"});
  Guest& ada = join({"den"}, "Ada");
  const Guest& bo = join({.room = "den", .queue = true}, "Bo");
  ada.say(proto::Leave{});
  EXPECT_EQ(joined_of(bo).seat, Seat::b);
}

}  // namespace
}  // namespace rowduel::test
