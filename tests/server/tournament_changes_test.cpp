// What entrants and the organiser change in a tournament, and what that may cost.
#include "cup_fixture.hpp"
#include "server/net/large_bodies.hpp"

namespace rowduel::test {
namespace {

TEST_F(Cup, LeavingTheTournamentInAMatchIsARatedLoss) {
  for (const Format format : {Format::single_elimination, Format::timed}) {
    players.clear();
    begin({.format = format, .rules = {.countdown = 0}}, 2);
    for (Guest* player : players) player->say(proto::Ready{});
    for (Guest* player : players) player->play({Action::left, Action::drop});
    seed(1).say(proto::TournamentLeave{id});
    EXPECT_EQ(seed(1).refusal(), "none");
    EXPECT_LT(seed(1)
                  .state.summary->seats[*seed(1).all<proto::Joined>().back().seat]
                  ->rating_change.value(),
              0);
    EXPECT_EQ(state().matches.at(0).ending, proto::Ending::played);
    EXPECT_EQ(order(), "1:P2 2:P1 ");
    for (Guest* player : players) player->hang_up();
  }
}

TEST_F(Cup, AChangeThatCannotBeStoredIsRefusedAndNeverMadeLater) {
  begin({.format = Format::round_robin}, 4);
  const std::string before = stored_results();
  store_queue.store.database().exec("PRAGMA query_only = ON");
  EXPECT_EQ(decide(1, Seat::b), "unavailable");
  EXPECT_NE(organiser.all<proto::Error>().back().message.find("readonly"), std::string::npos);
  EXPECT_EQ(change(Change::withdraw, "P3"), "unavailable");
  EXPECT_EQ(change(Change::cancel), "unavailable");
  EXPECT_EQ(act(proto::TournamentCreate{"Plate"}), "unavailable");
  store_queue.store.database().exec("PRAGMA query_only = OFF");
  wait(seconds(6));
  EXPECT_EQ(told_results(), before);
  EXPECT_EQ(stored_results(), before);
  EXPECT_EQ(store_queue.store.tournaments().list({}).entries.size(), 1U);
  organiser.say(proto::Organise{});
  EXPECT_EQ(organiser.all<proto::OrganiserStatus>().back().actions.at(0).action,
            "tournament_start");
}

TEST_F(Cup, AResultOutlastsAFailedWriteThatRefusesAChangeBesideIt) {
  begin({.format = Format::round_robin}, 4);
  store_queue.is_stalled = true;
  beat(seed(1), seed(4));
  beat(seed(2), seed(3));
  change(Change::withdraw, "P1");
  store_queue.store.database().exec("PRAGMA query_only = ON");
  store_queue.is_stalled = false;
  settle();
  EXPECT_EQ(organiser.refusal(), "unavailable");
  store_queue.store.database().exec("PRAGMA query_only = OFF");
  wait(seconds(6));
  EXPECT_EQ(order(), "1:P1 1:P2 3:P3 3:P4 ");
  EXPECT_EQ(stored_results(), told_results());
}

TEST_F(Cup, ACorrectionIsTakenBackAfterARestartAndAReplayVoidsTheMatch) {
  begin({}, 2);
  beat(seed(1), seed(2));
  decide(1, Seat::b);
  const server::Tournament stored(store_queue.store.tournaments().find(id).value());
  const auto undone = server::tournament::decide(stored, *stored.pairing(1), Seat::a, {}, {});
  EXPECT_EQ(std::get<server::TournamentUpdate>(undone).decisions.at(0).decision->wins.a, 1);
  organiser.say(proto::TournamentChange{.id = id, .action = Change::replay, .number = 1});
  EXPECT_EQ(store_queue.store.database().execAndGet("SELECT is_void FROM matches").getInt(), 1);
}

TEST_F(Cup, TheWrongEntrantIsPutBackByNameThoughTheyAreNotHere) {
  begin({}, 4);
  arrive("Away").hang_up();
  seed(1).hang_up();
  change(Change::withdraw, "P1");
  EXPECT_EQ(change(Change::add, "p1"), "none");
  EXPECT_FALSE(state().matches.at(0).ending);
  EXPECT_EQ(change(Change::add, "Nobody"), "not_found");
  open({}, 0);
  EXPECT_EQ(change(Change::add, "Away"), "none");
  EXPECT_EQ(order(), "1:Away ");
}

TEST_F(Cup, ASecondTapOpensNoSecondTournament) {
  Guest& same_console = connect();
  same_console.say(proto::Hello{.admin = "open sesame"});
  store_queue.is_stalled = true;
  for (Guest* each : {&organiser, &same_console}) each->say(proto::TournamentCreate{"Cup"});
  store_queue.is_stalled = false;
  settle();
  organiser.say(proto::TournamentCreate{"Cup"});
  EXPECT_EQ(organiser.all<proto::Tournament>().at(1).id,
            same_console.all<proto::Tournament>().at(0).id);
  EXPECT_EQ(store_queue.store.tournaments().list({}).entries.size(), 1U);
  organiser.say(proto::TournamentCreate{"Plate"});
  EXPECT_EQ(store_queue.store.tournaments().list({}).entries.size(), 2U);
}

TEST_F(Cup, EndingOrCancellingItCanBeUndone) {
  open({.format = Format::timed}, 2);
  Guest& told = arrive("Ada", proto::own_features());
  change(Change::cancel);
  wait(20);
  EXPECT_EQ(store_queue.store.tournaments().list({}).entries.at(0).cancelled, true);
  EXPECT_EQ(told.all<proto::TournamentNews>().back().cancelled, true);
  change(Change::reopen);
  EXPECT_EQ(act(proto::TournamentStart{id}), "none");
  change(Change::end);
  wait(seconds(60));
  EXPECT_EQ(order(), "0:P1 0:P2 ");
  EXPECT_EQ(change(Change::reopen), "none");
  EXPECT_GT(state().time_left, seconds(29 * 60 + 55));
  wait(20);
  beat(seed(2), seed(1));
  EXPECT_EQ(order(), "1:P2 2:P1 ");
  EXPECT_EQ(act(proto::TournamentChange{.id = id, .action = Change::replay, .number = 1}),
            "not_allowed");
}

TEST_F(Cup, OpponentsChangeInATimedOneThoughOneMatchAlwaysEndsFirst) {
  begin({.format = Format::timed}, 4);
  std::set<std::set<std::string>> pairs;
  for (int round = 0; round < 3; ++round) {
    for (const proto::TournamentMatch& match : state().current) {
      pairs.insert({*match.players[0], *match.players[1]});
      beat(seed(match.players[0]->back() - '0'), seed(match.players[1]->back() - '0'));
      wait(seconds(8));
    }
  }
  EXPECT_EQ(pairs.size(), 6U);
}

TEST_F(Cup, ARequestThatChangesNothingWritesNothing) {
  begin({.format = Format::round_robin}, 4);
  Guest& stranger = arrive("Stranger");
  const std::int64_t before = rows_written();
  store_queue.is_stalled = true;
  for (int count = 0; count < 20; ++count) {
    seed(1).say(proto::TournamentEnter{id});
    stranger.say(proto::TournamentLeave{id});
    change(Change::resume);
  }
  EXPECT_EQ(seed(1).all<proto::Tournament>().size(), 21U);
  EXPECT_EQ(stranger.all<proto::Error>().size(), 20U);
  EXPECT_FALSE(lobby.saver().is_writing());
  store_queue.is_stalled = false;
  settle();
  EXPECT_EQ(rows_written(), before);
}

TEST_F(Cup, MatchesAreCalledWhileSomeoneKeepsLeavingAndEntering) {
  open({.format = Format::timed}, 3);
  organiser.say(proto::TournamentStart{id});
  store_queue.is_stalled = true;
  seed(3).say(proto::TournamentLeave{id});
  wait(20);
  EXPECT_EQ(seed(1).state.seats.b->name, "P2");
  store_queue.is_stalled = false;
  settle();
  for (int count = 0; count < 4; ++count) {
    seed(3).say(proto::TournamentEnter{id});
    EXPECT_EQ(seed(3).refusal(), count < 3 ? "none" : "not_allowed");
    seed(3).say(proto::TournamentLeave{id});
  }
}

TEST_F(Cup, AResultWritesAsManyRowsInALargeRoundRobinAsInASmallOne) {
  std::vector<std::int64_t> rows;
  for (const int count : {4, 40}) {
    players.clear();
    begin({.format = Format::round_robin}, count);
    const std::int64_t before = rows_written();
    decide(1, Seat::a);
    rows.push_back(rows_written() - before);
  }
  EXPECT_EQ(rows[0], rows[1]);
}

TEST_F(Cup, OneAddressCannotFillItWithNobodyAndOneActionDropsTheAbsent) {
  open({.seeding = proto::Seeding::manual}, 2);
  seed(2).hang_up();
  for (int number = 0; number < proto::max_entrants - 2; ++number) {
    Guest& ghost = arrive("Ghost " + std::to_string(number));
    ghost.say(proto::TournamentEnter{id});
    ghost.hang_up();
  }
  Guest& real = arrive("Real");
  real.say(proto::TournamentEnter{id});
  EXPECT_EQ(real.refusal(), "none");
  EXPECT_EQ(state().standings.at(1).name, "P2");
  EXPECT_EQ(change(Change::drop_absent), "none");
  EXPECT_EQ(order(), "1:P1 1:Real ");
  EXPECT_EQ(stored_results(), told_results());
  EXPECT_EQ(change(Change::drop_absent), "not_allowed");
}

TEST_F(Cup, DroppingTheAbsentFromARunningOneGivesWalkovers) {
  begin({.format = Format::round_robin}, 4);
  seed(1).hang_up();
  seed(2).hang_up();
  change(Change::drop_absent);
  EXPECT_EQ(order(), "1:P3 1:P4 3:P1 3:P2 ");
  EXPECT_EQ(stored_results(), told_results());
}

TEST_F(Cup, ABanInAMatchHidesTheNameAndAnUnbanPutsThePlayerBack) {
  begin({}, 2);
  for (Guest* player : players) player->say(proto::Ready{});
  organiser.say(proto::Organise{Do::ban, "P1"});
  wait(20);
  EXPECT_EQ(order(), "1:P2 0:— ");
  EXPECT_EQ(stored_results(), told_results());
  EXPECT_EQ(change(Change::add, "P1"), "not_allowed");
  organiser.say(proto::Organise{Do::unban, "P1"});
  Guest& back = arrive("P1");
  EXPECT_EQ(change(Change::add, "P1"), "none");
  wait(seconds(6));
  beat(back, seed(2));
  EXPECT_EQ(order(), "1:P1 2:P2 ");

  organiser.say(proto::Organise{Do::ban, "P1"});
  EXPECT_EQ(order(), "1:P2 0:— ");
  organiser.say(proto::Organise{Do::unban, "P1"});
  EXPECT_EQ(order(), "1:P1 2:P2 ");
}

TEST_F(Cup, AnUnbanLongAfterTheEndCallsNoMatch) {
  begin({}, 2);
  organiser.say(proto::Organise{Do::ban, "P1"});
  lobby.update(now += seconds(31 * 60));
  organiser.say(proto::Organise{Do::unban, "P1"});
  settle();
  EXPECT_EQ(order(), "1:P2 2:P1 ");
}

TEST_F(Cup, ANewNameAMergeAndItsUndoingReachTheTournament) {
  begin({.format = Format::round_robin}, 4);
  beat(seed(4), seed(1));
  organiser.say(proto::Organise{.action = Do::rename, .name = "P2", .to = "Bo"});
  organiser.say(proto::Organise{.action = Do::give_name, .name = "P3", .to = "P4"});
  EXPECT_EQ(state().standings.size(), 3U);
  EXPECT_EQ(order(), "1:P3 2:Bo 3:P1 ");
  EXPECT_EQ(stored_results(), told_results());
  proto::Organise undo{Do::undo};
  undo.number = organiser.all<proto::OrganiserStatus>().back().actions.at(0).number;
  organiser.say(undo);
  EXPECT_EQ(order(), "1:P4 2:Bo 2:P3 4:P1 ");
  EXPECT_EQ(stored_results(), told_results());
}

TEST_F(Cup, AMergedPlayerHasBothEntriesResultsAndMeetsEachOpponentOnce) {
  begin({.format = Format::round_robin}, 5);
  // P4 beats P1, and P5 loses to P2. Then P5 turns out to be P4.
  decide(server::RoundRobin::number_of(0, 3), Seat::b);
  decide(server::RoundRobin::number_of(1, 4), Seat::a);
  organiser.say(proto::Organise{.action = Do::give_name, .name = "P4", .to = "P5"});
  wait(20);
  const auto matches_of = [this](const std::string& name) {
    std::multiset<std::string> found;
    for (const proto::TournamentMatch& match : state().matches) {
      if (match.players[0] == name || match.players[1] == name)
        found.insert(*match.players[match.players[0] == name ? 1 : 0] +
                     (match.ending ? " done" : " due"));
    }
    return found;
  };
  EXPECT_EQ(matches_of("P4"), (std::multiset<std::string>{"P1 done", "P2 done", "P3 due"}));
  std::map<std::string, std::pair<int, int>> tallies;
  for (const proto::Standing& each : state().standings)
    tallies[each.name] = {each.wins, each.losses};
  EXPECT_EQ(tallies,
            (decltype(tallies){{"P1", {0, 1}}, {"P2", {1, 0}}, {"P3", {0, 0}}, {"P4", {1, 1}}}));
  EXPECT_EQ(stored_results(), told_results());

  organiser.say(proto::Organise{Do::undo});
  wait(20);
  EXPECT_EQ(matches_of("P4"),
            (std::multiset<std::string>{"P1 done", "P2 due", "P3 due", "P5 due"}));
  EXPECT_EQ(matches_of("P5"),
            (std::multiset<std::string>{"P1 due", "P2 done", "P3 due", "P4 due"}));
}

TEST_F(Cup, AVoidReachesTheStandingsAndACorrectionReachesTheRatings) {
  begin({.format = Format::round_robin, .rules = {.countdown = 0}}, 2);
  for (Guest* player : players) player->say(proto::Ready{});
  for (Guest* player : players) player->play({Action::left, Action::drop});
  seed(1).say(proto::Leave{});
  const auto best_rated = [this] {
    const proto::Ratings ratings = store_queue.store.tables().ratings({});
    return ratings.entries.empty() ? "" : ratings.entries.front().name;
  };
  EXPECT_EQ(best_rated(), "P2");
  decide(1, Seat::a);
  EXPECT_EQ(best_rated(), "P1");
  decide(1, Seat::b);
  EXPECT_EQ(best_rated(), "P2");
  organiser.say(proto::Organise{.action = Do::void_match, .match = state().matches.at(0).match});
  EXPECT_EQ(order(), "1:P1 1:P2 ");
  EXPECT_EQ(stored_results(), told_results());
  organiser.say(proto::Organise{.action = Do::unvoid, .match = state().matches.at(0).match});
  organiser.say(proto::TournamentChange{.id = id, .action = Change::replay, .number = 1});
  EXPECT_EQ(best_rated(), "");
}

TEST(LargeBodies, UnreadAnswersTakeLimitedMemoryAndEqualOnesShareIt) {
  server::LargeBodies bodies;
  const auto file = [](char byte) { return std::string(server::LargeBodies::max_bytes / 2, byte); };
  auto first = bodies.hold(file('a'), false);
  const auto second = bodies.hold(file('b'), false);
  EXPECT_EQ(bodies.hold(file('a'), false), first);
  EXPECT_FALSE(bodies.hold(file('c'), false));
  EXPECT_TRUE(bodies.hold(file('c'), true));
  EXPECT_TRUE(bodies.hold("small", false));
  first.reset();
  EXPECT_TRUE(bodies.hold(file('c'), false));
}

}  // namespace
}  // namespace rowduel::test
