#include "lobby_fixture.hpp"

namespace rowduel::test {
namespace {

constexpr Handicap easy_mode{.easy = true};
constexpr Handicap head_start{.garbage = 50};

class HandicapSeats : public Party {
 protected:
  static Rules rules_with(const Handicaps& handicaps) {
    Rules rules = sudden_death();
    rules.countdown = 0;
    rules.handicap = handicaps;
    return rules;
  }
  Guest& make_room(const Handicaps& handicaps) {
    return join({.room = "den", .rules = rules_with(handicaps), .winner_stays = true}, "A");
  }
  static Handicaps told_to(const Guest& guest) {
    return guest.all<proto::Joined>().back().rules.handicap;
  }
  void beat_and_move_on(Guest& winner, Guest& loser) {
    beat(winner, loser);
    wait(seconds(7));
  }
};

TEST_F(HandicapSeats, WhereTheWinnerStaysItGoesRoundWithItsPerson) {
  Guest& a = make_room({.b = {.level = 9}});
  Guest& b = line_up("B");
  Guest& c = line_up("C");
  beat_and_move_on(a, b);
  ASSERT_EQ(order_seen_by(a), "AC|B");
  for (const Guest* guest : {&a, &b, &c}) EXPECT_EQ(told_to(*guest), Handicaps{});

  beat_and_move_on(c, a);
  ASSERT_EQ(order_seen_by(a), "BC|A");
  for (const Guest* guest : {&a, &b, &c})
    EXPECT_EQ(told_to(*guest), (Handicaps{.a = {.level = 9}}));
  for (Guest* guest : {&b, &c}) guest->say(proto::Ready{});
  EXPECT_EQ(a.board(Seat::a).level, 9);
  EXPECT_EQ(a.board(Seat::b).level, 1);
}

TEST_F(HandicapSeats, PlayersWhoSwapSeatsKeepTheirOwn) {
  Guest& a = make_room({easy_mode, head_start});
  Guest& b = line_up("B");
  for (Guest* guest : {&a, &b}) guest->say(proto::Queue{false});
  for (Guest* guest : {&b, &a}) guest->say(proto::Queue{true});
  ASSERT_EQ(order_seen_by(a), "BA|");
  EXPECT_EQ(told_to(a), (Handicaps{head_start, easy_mode}));
}

TEST_F(HandicapSeats, ItGoesToTheBackWithAPlayerWhoIsNotReady) {
  Guest& a = make_room({.b = easy_mode});
  line_up("B");
  line_up("C");
  a.say(proto::Ready{});
  wait(proto::ready_time + 1);
  ASSERT_EQ(order_seen_by(a), "AC|B");
  EXPECT_EQ(told_to(a), Handicaps{});
}

TEST_F(HandicapSeats, ItLeavesWithItsPersonAndComesBackWithThem) {
  const Guest& a = make_room({.b = easy_mode});
  line_up("B").say(proto::Leave{});
  Guest& c = line_up("C");
  EXPECT_EQ(told_to(c), Handicaps{});
  Guest& b = line_up("B");
  b.hang_up();
  line_up("B");
  c.say(proto::Leave{});
  ASSERT_EQ(order_seen_by(a), "AB|");
  EXPECT_EQ(told_to(a), Handicaps{.b = easy_mode});
}

TEST_F(HandicapSeats, NewRulesMeanThoseWhoWereSeatedWhenTheyWereSent) {
  Guest& a = make_room({});
  Guest& b = line_up("B");
  Guest& c = line_up("C");
  beat(a, b);
  a.say(proto::SetRules{rules_with({.b = easy_mode})});
  ASSERT_EQ(order_seen_by(a), "AC|B");
  EXPECT_EQ(told_to(c), Handicaps{});
  beat_and_move_on(a, c);
  EXPECT_EQ(told_to(c), Handicaps{.b = easy_mode});

  a.say(proto::SetRules{rules_with({})});
  EXPECT_EQ(told_to(b), Handicaps{});
}

TEST_F(HandicapSeats, QuickMatchTakesItToANewRoom) {
  Guest& idle = join({.rules = rules_with({head_start, easy_mode})}, "A");
  Guest& b = join({}, "B");
  join({}, "C");
  Guest& d = join({}, "D");
  for (Guest* guest : {&b, &d}) guest->say(proto::Ready{});
  wait(proto::ready_time + seconds(1));
  ASSERT_EQ(order_seen_by(b), "DB|");
  EXPECT_EQ(told_to(d), Handicaps{.b = easy_mode});
  EXPECT_EQ(told_to(idle), Handicaps{.a = head_start});
}

}  // namespace
}  // namespace rowduel::test
