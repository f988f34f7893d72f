#include "lobby_fixture.hpp"
#include "proto/result_times.hpp"

namespace rowduel::test {
namespace {

using namespace proto;
using enum Action;
using Lobby = LobbyFixture;

TEST_F(Lobby, RunsAMatchThroughItsPhasesAndOffersARematch) {
  auto [ada, bo] = start(sudden_death(2), false, "den", 3);
  EXPECT_EQ(ada.state.countdown_end, 180);
  ada.play({drop});
  EXPECT_EQ(ada.board(Seat::a).pieces, 0) << "an input outside play is dropped";
  for (int round = 1; round <= 2; ++round) {
    wait(180);
    ASSERT_EQ(ada.state.phase, Phase::playing);
    EXPECT_EQ(ada.state.round, round);
    bo.play({drop});
    wait(1);
    EXPECT_EQ(ada.state.seats.a->wins, round);
    EXPECT_EQ(ada.state.phase, round == 1 ? Phase::round_over : Phase::match_over);
    EXPECT_TRUE(std::holds_alternative<Result>(ada.heard.back())) << "the patch comes first";
    wait(180);
  }
  ASSERT_EQ(bo.all<Result>().size(), 3U);
  EXPECT_EQ(bo.all<Result>().back().winner, Seat::a);
  EXPECT_TRUE(bo.all<Result>().back().match);

  ada.say(Ready{});
  EXPECT_EQ(ada.state.phase, Phase::match_over);
  bo.say(Ready{});
  wait(180);
  bo.seq = 0;
  bo.play({left});
  EXPECT_EQ(bo.board(Seat::b).ack, 1);
  EXPECT_EQ(bo.state.seats.a->wins, 0);
}

TEST_F(Lobby, AnswersEveryInputAtOnceAndSendsNothingWhileIdle) {
  auto [ada, bo] = start({.gravity = false});
  ada.play({far_left, left});
  EXPECT_EQ(bo.board(Seat::a).ack, 2);
  const std::size_t heard = bo.heard.size();
  wait(600);
  EXPECT_EQ(bo.heard.size(), heard);
  ada.say(Input{2, right});
  EXPECT_EQ(ada.refusal(), "bad_message");
  ada.say(Ping{7});
  EXPECT_EQ(ada.all<Pong>().at(0).tick, 600);
}

TEST_F(Lobby, ADrawnSeedIsSecretUntilTheMatchEnds) {
  auto [ada, bo] = start();
  EXPECT_FALSE(bo.all<Joined>().at(0).rules.seed);
  const BoardState opening = ada.board(Seat::a);
  bo.say(Leave{});
  const Result result = ada.all<Result>().at(1);
  EXPECT_EQ(result.reason, Reason::forfeit);
  EXPECT_EQ(Round({}, result.seed.value(), 1).board(Seat::a).state(), opening);
}

TEST_F(Lobby, FindsRoomsWhateverTheirCaseAndKeepsTheMakersRules) {
  join({.room = "Den", .rules = {.width = 6}});
  const Joined joined = join({.room = " dEN ", .rules = {.width = 12}}).all<Joined>().at(0);
  EXPECT_EQ(joined.room, "Den");
  EXPECT_EQ(joined.seat, Seat::b);
  EXPECT_EQ(joined.rules.width, 6);
  EXPECT_EQ(join({.room = "den"}).refusal(), "room_full");
  EXPECT_EQ(watch("attic").refusal(), "no_such_room");
}

TEST_F(Lobby, PairsOnlyThoseWhoNamedNoRoom) {
  const auto room_of = [this](const Join& request) {
    return join(request).all<Joined>().at(0).room;
  };
  room_of({.room = "match-1"});
  const std::string first = room_of({});
  EXPECT_NE(first, "match-1");
  EXPECT_NE(room_of({.rules = {.players = 1}}), first);
  EXPECT_EQ(room_of({}), first);
  EXPECT_NE(room_of({}), first);
}

TEST_F(Lobby, PairsAgainThoseWhoseOpponentsLeft) {
  for (int player = 0; player < 4; ++player) join({});
  guests[1].say(Leave{});
  guests[3].say(Leave{});
  guests[2].say(Ready{});
  guests[0].say(Ready{});
  EXPECT_EQ(guests[2].all<Joined>().back().room, "match-1");
  EXPECT_EQ(guests[2].state.phase, Phase::countdown);
  EXPECT_EQ(lobby.rooms().size(), 1U);
}

TEST_F(Lobby, ALongPauseDoesNotHoldTheFollowers) {
  Guest& fan = watch({});
  auto [ada, bo] = start();
  wait(1);
  start({}, false, "attic");
  ada.say(Pause{});
  bo.say(Pause{});
  wait(seconds(14));
  EXPECT_EQ(fan.state.phase, Phase::paused);
  wait(seconds(2));
  EXPECT_EQ(fan.all<Joined>().back().room, "attic");
}

TEST_F(Lobby, ALateSpectatorSeesWhatEveryoneElseDoes) {
  auto [ada, bo] = start(set_up(left_well(4), "I"));
  ada.play(i_down_the_left);
  wait(100);
  Guest& late = watch("den");
  EXPECT_EQ(late.state.tick, 100);
  EXPECT_EQ(late.state, bo.state);
  late.play({left});
  EXPECT_EQ(late.refusal(), "not_a_player");
}

TEST_F(Lobby, AFollowerWaitsThenGoesFromMatchToMatch) {
  Guest& fan = watch({});
  wait(60);
  EXPECT_TRUE(fan.all<Joined>().empty());
  auto [ada, bo] = start(sudden_death());
  wait(1);
  start({}, false, "attic");
  bo.play({drop});
  wait(60);
  EXPECT_EQ(fan.state.phase, Phase::match_over);
  wait(proto::knockout_replay_time);
  EXPECT_EQ(fan.all<Joined>().size(), 1U);
  wait(proto::result_reading_time);
  ASSERT_EQ(fan.all<Joined>().size(), 2U);
  EXPECT_EQ(fan.all<Joined>()[1].room, "attic");
}

TEST_F(Lobby, AFollowerWhoComesBetweenMatchesSeesTheRematch) {
  watch({});
  auto [ada, bo] = start(sudden_death());
  wait(1);
  bo.play({drop});
  wait(1);
  Guest& late = watch({});
  ada.say(Ready{});
  bo.say(Ready{});
  wait(1);
  EXPECT_EQ(late.state.phase, Phase::playing);
}

TEST_F(Lobby, ANewcomerGetsACleanRoomAndAnEmptyRoomCloses) {
  auto [ada, bo] = start();
  Guest& fan = watch({});
  ada.say(Leave{});
  EXPECT_TRUE(std::holds_alternative<Left>(ada.heard.back()));
  Guest& cy = join({.room = "den"}, "Cy");
  EXPECT_EQ(bo.state.phase, Phase::waiting);
  EXPECT_EQ(bo.state, cy.state);
  EXPECT_FALSE(cy.state.boards.a);
  bo.hang_up();
  cy.hang_up();
  EXPECT_TRUE(lobby.rooms().empty());
  fan.hang_up();
  ada.hang_up();
  EXPECT_EQ(lobby.member_count(), 0U);
}

TEST_F(Lobby, ListsAtMostTwoHundredRooms) {
  for (int room = 0; room < 205; ++room) join({.room = std::to_string(room)});
  Guest& guest = greet();
  guest.say(ListRooms{});
  EXPECT_EQ(guest.all<Rooms>().at(0).entries.size(), 200U);
}

TEST_F(Lobby, RefusesMessagesOutOfOrderAndStaysOpen) {
  Guest& guest = connect();
  guest.say(Join{});
  EXPECT_EQ(guest.refusal(), "bad_message");
  guest.say(Hello{.resume = "stale"});
  EXPECT_EQ(guest.refusal(), "bad_token");
  for (const ClientMessage& twice : {ClientMessage(Hello{.name = "A"}), ClientMessage(Join{})}) {
    guest.say(twice);
    EXPECT_EQ(guest.refusal(), "none");
    guest.say(twice);
    EXPECT_EQ(guest.refusal(), "bad_message");
  }
  EXPECT_FALSE(guest.is_closing());
}

TEST_F(Lobby, DropsThoseWhoAreSilentOrTooFast) {
  Guest& mute = connect();
  Guest& quiet = greet();
  quiet.is_silent = true;
  Guest& brisk = greet();
  for (int tick = 0; tick < seconds(15) - 1; ++tick) {
    brisk.requests.receive("\n\n\n\n\n", now);
    wait(1);
  }
  EXPECT_EQ(quiet.all<Ping>().size(), 2U);
  EXPECT_FALSE(quiet.is_closing() || brisk.is_closing());
  brisk.requests.receive(std::string(601, '\n'), now);
  EXPECT_EQ(brisk.refusal(), "too_fast");
  wait(1);
  EXPECT_EQ(quiet.refusal(), "timeout");
  EXPECT_FALSE(mute.is_closing());
  wait(seconds(15));
  EXPECT_EQ(mute.refusal(), "timeout");
}

TEST_F(Lobby, ALastDropAndALeaveGiveOneResultInEitherOrder) {
  for (const Tick gap : {0, 1}) {
    auto [ada, bo] = start(sudden_death(), false, gap == 0 ? "x" : "y");
    bo.play({drop});
    wait(gap);
    ada.say(Leave{});
    bo.play({drop});
    wait(300);
    EXPECT_EQ(bo.all<Result>().size(), 2U);
  }
}

}  // namespace
}  // namespace rowduel::test
