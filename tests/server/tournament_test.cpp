#include <SQLiteCpp/SQLiteCpp.h>
#include "evening_fixture.hpp"
#include "server/net/large_bodies.hpp"

namespace rowduel::test {
namespace {

using Change = proto::TournamentChange::Action;
using proto::Format;

class Cup : public Evening {
 protected:
  void open(proto::TournamentCreate settings, int count) {
    settings.name = "Cup";
    if (settings.rules == Rules{}) settings.rules = short_match();
    organiser.say(settings);
    id = organiser.all<proto::Tournament>().back().id;
    for (int number = 0; number < count; ++number) {
      players.push_back(&arrive("P" + std::to_string(players.size() + 1)));
      players.back()->say(proto::TournamentEnter{id});
    }
  }

  void begin(const proto::TournamentCreate& settings, int count) {
    open(settings, count);
    organiser.say(proto::TournamentStart{id});
    wait(20);
  }

  Guest& seed(int number) { return *players.at(number - 1); }

  proto::Tournament state() {
    return std::get<proto::Tournament>(lobby.tournaments().reader_for({id})(store_queue.store));
  }

  std::string order() {
    std::string text;
    for (const proto::Standing& each : state().standings)
      text += fmt::format("{}:{} ", each.place.value_or(0), each.name);
    return text;
  }

  static std::string room_of(const Guest& guest) {
    return guest.all<proto::Joined>().empty() ? "" : guest.all<proto::Joined>().back().room;
  }

  std::string_view change(Change action, std::optional<std::string> name = {}) {
    return act(proto::TournamentChange{id, action, std::move(name)});
  }

  std::string_view decide(int number, Seat winner) {
    return act(proto::TournamentChange{
        .id = id, .action = Change::result, .number = number, .winner = winner});
  }

  /// What a server that started now would say.
  std::string stored_results() {
    const server::Tournament stored(store_queue.store.tournaments().find(id).value());
    return server::standings_csv(server::standings_of(stored)) + server::matches_csv(stored);
  }

  std::string told_results() {
    const auto view = lobby.tournaments().viewer_for(id)(store_queue.store);
    return server::standings_csv(server::standings_of(view->tournament)) +
           server::matches_csv(view->tournament);
  }

  std::int64_t rows_written() {
    return store_queue.store.database().execAndGet("SELECT total_changes()").getInt64();
  }

  std::string id;
  std::vector<Guest*> players;
};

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

using Act = proto::Organise::Action;

TEST_F(Cup, ABanInAMatchHidesTheNameAndAnUnbanPutsThePlayerBack) {
  begin({}, 2);
  for (Guest* player : players) player->say(proto::Ready{});
  organiser.say(proto::Organise{Act::ban, "P1"});
  wait(20);
  EXPECT_EQ(order(), "1:P2 0:— ");
  EXPECT_EQ(stored_results(), told_results());
  EXPECT_EQ(change(Change::add, "P1"), "not_allowed");
  organiser.say(proto::Organise{Act::unban, "P1"});
  Guest& back = arrive("P1");
  EXPECT_EQ(change(Change::add, "P1"), "none");
  wait(seconds(6));
  beat(back, seed(2));
  EXPECT_EQ(order(), "1:P1 2:P2 ");

  organiser.say(proto::Organise{Act::ban, "P1"});
  EXPECT_EQ(order(), "1:P2 0:— ");
  organiser.say(proto::Organise{Act::unban, "P1"});
  EXPECT_EQ(order(), "1:P1 2:P2 ");
}

TEST_F(Cup, AnUnbanLongAfterTheEndCallsNoMatch) {
  begin({}, 2);
  organiser.say(proto::Organise{Act::ban, "P1"});
  lobby.update(now += seconds(31 * 60));
  organiser.say(proto::Organise{Act::unban, "P1"});
  settle();
  EXPECT_EQ(order(), "1:P2 2:P1 ");
}

TEST_F(Cup, ANewNameAMergeAndItsUndoingReachTheTournament) {
  begin({.format = Format::round_robin}, 4);
  beat(seed(4), seed(1));
  organiser.say(proto::Organise{.action = Act::rename, .name = "P2", .to = "Bo"});
  organiser.say(proto::Organise{.action = Act::give_name, .name = "P3", .to = "P4"});
  EXPECT_EQ(state().standings.size(), 3U);
  EXPECT_EQ(order(), "1:P3 2:Bo 3:P1 ");
  EXPECT_EQ(stored_results(), told_results());
  proto::Organise undo{Act::undo};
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
  organiser.say(proto::Organise{.action = Act::give_name, .name = "P4", .to = "P5"});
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

  organiser.say(proto::Organise{Act::undo});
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
  organiser.say(proto::Organise{.action = Act::void_match, .match = state().matches.at(0).match});
  EXPECT_EQ(order(), "1:P1 1:P2 ");
  EXPECT_EQ(stored_results(), told_results());
  organiser.say(proto::Organise{.action = Act::unvoid, .match = state().matches.at(0).match});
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
