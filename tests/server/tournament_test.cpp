// A tournament runs by itself.
#include "cup_fixture.hpp"

namespace rowduel::test {
namespace {

TEST_F(Cup, RunsByItselfWithALongerFinalAndOneMatchAtATime) {
  begin({.final_first_to = 2, .matches_at_once = 1}, 4);
  EXPECT_EQ(seed(1).state.seats.b->name, "P4");
  EXPECT_EQ(seed(1).state.ready_in, seconds(180));
  EXPECT_EQ(room_of(seed(2)), "");
  EXPECT_EQ(join({room_of(seed(1))}, "Stranger").refusal(), "room_full");
  beat(seed(4), seed(1));
  wait(20);
  beat(seed(2), seed(3));
  wait(seconds(6));
  EXPECT_EQ(seed(4).all<proto::Joined>().back().rules.first_to, 2);
  EXPECT_EQ(seed(4).all<proto::Joined>().back().tournament->round.stage, proto::Stage::final);
  beat(seed(4), seed(2));
  wait(seconds(4));
  beat(seed(4), seed(2));
  EXPECT_EQ(state().phase, proto::TournamentPhase::finished);
  EXPECT_EQ(order(), "1:P4 2:P2 3:P1 3:P3 ");
}

TEST_F(Cup, OnlyTheOrganiserRunsItAndOnlyAKeyEnters) {
  open({}, 1);
  EXPECT_EQ(act(proto::TournamentStart{id}), "not_allowed");
  for (const proto::ClientMessage& request : std::initializer_list<proto::ClientMessage>{
           proto::TournamentCreate{"Mine"}, proto::TournamentStart{id},
           proto::TournamentChange{id, Change::end}, proto::Organise{}, proto::ListPeople{}}) {
    seed(1).say(request);
    EXPECT_EQ(seed(1).all<proto::Error>().back().message, "Only the organiser can do that.");
  }
  EXPECT_EQ(seed(1).all<proto::Error>().size(), 5U);
  Guest& guest = greet();
  guest.say(proto::TournamentEnter{id});
  EXPECT_EQ(guest.all<proto::Error>().at(0).cause, proto::Cause::key_needed);
  EXPECT_EQ(act(proto::TournamentCreate{.name = "Solo", .rules = {.players = 1}}), "bad_rules");
  EXPECT_EQ(act(proto::TournamentChange{id, Change::end}), "none");
  EXPECT_TRUE(store_queue.store.tournaments().list({}).entries.empty());
}

TEST_F(Cup, TakesItsLimitOfEntrantsAndNoMore) {
  open({}, proto::max_entrants + 1);
  EXPECT_EQ(players.back()->all<proto::Error>().at(0).cause, proto::Cause::tournament_full);
  organiser.say(proto::TournamentStart{id});
  wait(30);
  EXPECT_EQ(lobby.rooms().size(), 128U);
  EXPECT_EQ(seed(1).state.seats.b->name, "P256");
}

TEST_F(Cup, SeedsByRatingOrByHand) {
  open({}, 3);
  store_queue.store.database().exec(
      "INSERT INTO ratings SELECT number, 1900, 50, 0.06, 9, 9 FROM players WHERE name = 'P3'");
  EXPECT_EQ(order(), "1:P3 1:P1 1:P2 ");
  EXPECT_EQ(state().standings.at(0).seed, 1);
  organiser.say(proto::TournamentStart{id});
  EXPECT_EQ(order(), "1:P3 1:P1 1:P2 ");
  open({}, 0);
  for (Guest* player : players) player->say(proto::TournamentEnter{id});
  organiser.say(proto::TournamentChange{id, Change::seed, "p2", 1});
  organiser.say(proto::TournamentStart{id});
  EXPECT_EQ(order(), "1:P2 1:P3 1:P1 ");
}

TEST_F(Cup, ANoShowLosesAtTheDeadlineEvenIfTheOtherPhoneHasLocked) {
  begin({.no_show = 60}, 2);
  seed(2).say(proto::Ready{});
  wait(seconds(1));
  seed(2).hang_up();
  wait(seconds(58));
  EXPECT_EQ(state().current.at(0).awaited->size(), 2U);
  wait(seconds(2));
  EXPECT_EQ(order(), "1:P2 2:P1 ");
  EXPECT_EQ(state().matches.at(0).ending, proto::Ending::no_show);
  EXPECT_FALSE(state().matches.at(0).match);
}

TEST_F(Cup, ASoloGameEndsWithWarningAndADuelIsWaitedFor) {
  open({.no_show = 10}, 2);
  seed(1).say(
      proto::Join{.room = "alone", .rules = {.players = 1, .countdown = 0, .gravity = false}});
  seed(2).say(proto::Join{.room = "den", .rules = short_match()});
  Guest& friendly = join({"den"}, "Friend");
  for (Guest* each : {&seed(1), &seed(2), &friendly}) each->say(proto::Ready{});
  organiser.say(proto::TournamentStart{id});
  wait(seconds(4));
  EXPECT_EQ(seed(1).all<proto::Said>().size(), 1U);
  EXPECT_EQ(room_of(seed(1)), "alone");
  wait(seconds(40));
  EXPECT_EQ(room_of(seed(1)), "match-1");
  EXPECT_EQ(room_of(seed(2)), "den");
  friendly.play({Action::drop});
  wait(20);
  beat(seed(2), seed(1));
  EXPECT_EQ(order(), "1:P2 2:P1 ");
}

TEST_F(Cup, ADrawnOrCutOffMatchIsPlayedAgain) {
  begin({}, 2);
  for (Guest* player : players) player->say(proto::Ready{});
  lobby.abandon_matches(now);
  settle();
  wait(seconds(6));
  for (Guest* player : players) player->say(proto::Ready{});
  while (seed(1).state.phase != proto::Phase::match_over) {
    for (Guest* player : players) player->play({Action::drop});
    wait(seconds(1));
  }
  wait(seconds(6));
  beat(seed(2), seed(1));
  EXPECT_EQ(store_queue.store.tables().matches({}, {}).entries.size(), 3U);
  EXPECT_EQ(state().matches.at(0).match,
            store_queue.store.tables().matches({}, {}).entries.at(0).id);
}

TEST_F(Cup, AKeyGetsItsSeatBackInTheMiddleOfAMatch) {
  begin({}, 2);
  for (Guest* player : players) player->say(proto::Ready{});
  seed(1).hang_up();
  Guest& again = arrive("P1");
  wait(20);
  EXPECT_EQ(again.state.phase, proto::Phase::playing);
  seed(2).play({Action::drop});
  wait(2);
  EXPECT_EQ(again.state.summary->seats.a->name, "P1");
  EXPECT_EQ(order(), "1:P1 2:P2 ");
}

TEST_F(Cup, APauseStopsTheDeadlineAndAWalkoverStopsTheMatch) {
  begin({.no_show = 10}, 2);
  organiser.say(proto::TournamentChange{id, Change::pause});
  wait(seconds(30));
  EXPECT_FALSE(seed(1).state.ready_in);
  organiser.say(proto::TournamentChange{id, Change::resume});
  wait(20);
  for (Guest* player : players) player->say(proto::Ready{});
  EXPECT_EQ(seed(1).state.phase, proto::Phase::playing);
  organiser.say(
      proto::TournamentChange{.id = id, .action = Change::result, .number = 1, .winner = Seat::b});
  wait(20);
  EXPECT_EQ(seed(1).state.phase, proto::Phase::match_over);
  EXPECT_EQ(order(), "1:P2 2:P1 ");
  organiser.say(proto::TournamentChange{.id = id, .action = Change::replay, .number = 1});
  wait(20);
  beat(seed(1), seed(2));
  EXPECT_EQ(order(), "1:P1 2:P2 ");
}

TEST_F(Cup, TheAnswerToACorrectionHasNoCallThatItUndid) {
  begin({}, 3);
  beat(seed(2), seed(3));
  wait(seconds(10));
  ASSERT_EQ(state().matches.at(1).players.at(1), "P2");
  ASSERT_TRUE(state().matches.at(1).room);
  organiser.say(proto::TournamentChange{.id = id,
                                        .action = Change::result,
                                        .number = state().matches.at(0).number,
                                        .winner = Seat::b});
  EXPECT_EQ(organiser.all<proto::Tournament>().back().matches.at(1).players.at(1), "P3");
}

TEST_F(Cup, NoResultIsToldAndNoMatchCalledBeforeItIsStored) {
  begin({}, 3);
  store_queue.is_stalled = true;
  beat(seed(2), seed(3));
  wait(seconds(10));
  EXPECT_FALSE(state().matches.at(0).ending);
  EXPECT_EQ(room_of(seed(1)), "");
  store_queue.is_stalled = false;
  wait(20);
  EXPECT_EQ(seed(1).state.seats.b->name, "P2");
}

TEST_F(Cup, GoesOnThroughAFailedWriteAndStoresItLater) {
  begin({}, 2);
  store_queue.store.database().exec("PRAGMA query_only = ON");
  beat(seed(2), seed(1));
  EXPECT_EQ(order(), "1:P2 2:P1 ");
  store_queue.store.database().exec("PRAGMA query_only = OFF");
  wait(seconds(6));
  EXPECT_EQ(store_queue.store.tournaments().find(id)->heading.phase,
            proto::TournamentPhase::finished);
}

TEST_F(Cup, AClientWithTheFeatureIsToldAndNotMoved) {
  open({}, 2);
  Guest& ours = arrive("Ada", proto::own_features());
  const auto news = [&] { return ours.all<proto::TournamentNews>().back(); };
  wait(20);
  EXPECT_TRUE(news().may_enter);
  ours.say(proto::TournamentEnter{id});
  organiser.say(proto::TournamentStart{id});
  wait(20);
  EXPECT_EQ(news().opponent, "P2");
  EXPECT_EQ(room_of(ours), "");
  ours.say(proto::Join{news().room});
  beat(seed(2), ours);
  wait(20);
  EXPECT_EQ(news().place, 3);
  EXPECT_TRUE(seed(2).all<proto::TournamentNews>().empty());
}

TEST_F(Cup, ATimedOnePairsPeopleAsTheyComeAndGo) {
  begin({.format = Format::timed, .minutes = 1}, 2);
  Guest& late = arrive("Late");
  late.say(proto::TournamentEnter{id});
  beat(seed(1), seed(2));
  seed(2).say(proto::TournamentLeave{id});
  wait(seconds(6));
  for (Guest* player : {&late, &seed(1)}) player->say(proto::Ready{});
  wait(seconds(60));
  EXPECT_EQ(state().phase, proto::TournamentPhase::running);
  late.play({Action::drop});
  wait(20);
  EXPECT_EQ(state().phase, proto::TournamentPhase::finished);
  EXPECT_EQ(order(), "1:P1 2:P2 2:Late ");
}

TEST_F(Cup, ATimedOneFinishesAtAnySizeWithNoShowsAndWithdrawals) {
  Random dice(1, 1);
  for (int count = 2; count <= 64; ++count) {
    players.push_back(&arrive("P" + std::to_string(count)));
    if (count == 2) players.push_back(&arrive("P1"));
    open({.format = Format::timed, .matches_at_once = 1 + count % 3, .no_show = 8, .minutes = 1},
         0);
    for (Guest* player : players) player->say(proto::TournamentEnter{id});
    organiser.say(proto::TournamentStart{id});
    for (const Tick limit = now + seconds(300);
         state().phase != proto::TournamentPhase::finished;) {
      ASSERT_LT(now, limit) << count;
      lobby.update(now += seconds(4));
      settle();
      for (Guest* player : players) {
        if (dice.below(200) == 0) player->say(proto::TournamentLeave{id});
        if (dice.below(3) == 0) continue;
        if (player->state.ready_in) player->say(proto::Ready{});
        if (player->state.phase == proto::Phase::playing) player->play({Action::drop});
      }
    }
    EXPECT_GT(state().matches.size(), 0U) << count;
    EXPECT_EQ(state().standings.at(0).place, 1);
  }
}

TEST_F(Cup, ARandomDrawIsTheOneThatTheListOfEntriesShowed) {
  open({.seeding = proto::Seeding::random}, 8);
  const std::string listed = order();
  EXPECT_NE(listed, "1:P1 1:P2 1:P3 1:P4 1:P5 1:P6 1:P7 1:P8 ");
  organiser.say(proto::TournamentStart{id});
  EXPECT_EQ(order(), listed);
}

}  // namespace
}  // namespace rowduel::test
