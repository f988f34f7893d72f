#include "cup_fixture.hpp"

namespace rowduel::test {
namespace {

class TimeTrial : public Cup {
 protected:
  /// A try is over at the first drop, which clears the one line.
  static Rules one_line() {
    return set_up({"GGGG..GGGG"}, "O", {.players = 1, .goal = 1, .countdown = 0, .gravity = false});
  }
  void begin_trial(int count, const Rules& rules = one_line()) {
    begin({.format = Format::time_trial, .rules = rules, .minutes = 1}, count);
  }
  /// Returns the try's match.
  std::string try_in(int number, Tick length) {
    seed(number).say(proto::Ready{});
    wait(length);
    seed(number).play({Action::drop});
    wait(2);
    return seed(number).state.summary.value().match;
  }
  std::string pieces_of(int number) {
    const proto::AckedBoard& board = seed(number).board(Seat::a);
    return letters_of({board.next.begin(), board.next.end()});
  }
};

TEST_F(TimeTrial, TheBestTryCountsAndTheNextBestIfThatIsVoided) {
  begin_trial(3);
  try_in(1, 100);
  try_in(2, 80);
  const std::string best = try_in(1, 60);
  try_in(1, 120);
  EXPECT_EQ(order(), "1:P1 2:P2 0:P3 ");
  EXPECT_EQ(state().standings[0].tries, 3);
  EXPECT_EQ(state().standings[0].best.value().number, 2);

  act(proto::Organise{.action = Do::void_match, .match = best});
  EXPECT_EQ(order(), "1:P2 2:P1 0:P3 ");
  EXPECT_EQ(stored_results(), told_results());
}

TEST_F(TimeTrial, EachNthTryHasTheSamePiecesAndARestartUsesOneUp) {
  begin_trial(2, {.players = 1, .goal = 40, .countdown = 0});
  seed(1).say(proto::Ready{});
  const std::string first = pieces_of(1);
  seed(1).say(proto::Restart{});
  const std::string second = pieces_of(1);
  EXPECT_NE(first, second);

  seed(2).say(proto::Ready{});
  EXPECT_EQ(pieces_of(2), first);
  // Leaving the tournament and entering again is no way to see the same pieces twice.
  seed(2).say(proto::TournamentLeave{id});
  wait(60);
  seed(2).say(proto::TournamentEnter{id});
  wait(60);
  seed(2).say(proto::Ready{});
  EXPECT_EQ(pieces_of(2), second);
}

TEST_F(TimeTrial, NoSeedReplayOrLiveViewIsGivenUntilTheEnd) {
  begin_trial(2);
  Guest& tv = watch(std::nullopt);
  const std::string match = try_in(1, 60);
  EXPECT_TRUE(tv.all<proto::Joined>().empty());
  EXPECT_FALSE(seed(1).all<proto::Result>().back().seed);
  EXPECT_FALSE(seed(1).all<proto::Joined>().back().rules.seed);
  EXPECT_EQ(watch(room_of(seed(1))).all<proto::Error>().at(0).cause, proto::Cause::kept_back);
  EXPECT_EQ(act(proto::Organise{.action = Do::tv, .room = room_of(seed(1))}), "not_allowed");
  EXPECT_EQ(act(proto::GetReplay{match}), "not_found");
  EXPECT_EQ(organiser.all<proto::Error>().back().cause, proto::Cause::kept_back);
  EXPECT_FALSE(store_queue.store.tables().matches({}, "").entries.at(0).replay);

  wait(seconds(60));
  EXPECT_EQ(state().phase, proto::TournamentPhase::finished);
  EXPECT_EQ(act(proto::GetReplay{match}), "none");
}

TEST_F(TimeTrial, ATryThatIsUnderWayMayFinishButNoneBeginsAndNoneGoesOnForEver) {
  begin_trial(3);
  for (const int number : {1, 2}) seed(number).say(proto::Ready{});
  wait(seconds(61));
  seed(3).say(proto::Ready{});
  EXPECT_EQ(seed(3).state.phase, proto::Phase::waiting);
  seed(1).say(proto::Restart{});
  EXPECT_EQ(seed(1).all<proto::Error>().at(0).cause, proto::Cause::no_more_tries);
  seed(1).play({Action::drop});
  wait(60);
  EXPECT_EQ(state().phase, proto::TournamentPhase::running);

  wait(proto::last_try_time);
  EXPECT_EQ(state().phase, proto::TournamentPhase::finished);
  EXPECT_EQ(order(), "1:P1 0:P2 0:P3 ");
  for (Guest* player : players) player->say(proto::Leave{});
  wait(60);
  EXPECT_TRUE(lobby.rooms().empty());
}

TEST_F(TimeTrial, ItGoesOnOnlyWhileItsSeedsAreStillKeptBack) {
  begin_trial(2);
  const std::string match = try_in(1, 60);
  change(Change::cancel);
  EXPECT_EQ(act(proto::GetReplay{match}), "not_found");
  EXPECT_EQ(change(Change::reopen), "none");
  wait(60);
  seed(2).say(proto::Ready{});
  change(Change::end);
  wait(100);
  seed(2).play({Action::drop});
  wait(60);
  EXPECT_EQ(order(), "1:P1 2:P2 ");
  EXPECT_EQ(act(proto::GetReplay{match}), "none");
  EXPECT_EQ(change(Change::reopen), "not_allowed");
}

TEST_F(TimeTrial, APauseStopsTheClockAndNewTriesAndALatecomerEntersByThemselves) {
  begin_trial(1);
  change(Change::pause);
  wait(20);
  seed(1).say(proto::Ready{});
  wait(seconds(70));
  EXPECT_EQ(seed(1).state.phase, proto::Phase::waiting);
  players.push_back(&arrive("P2"));
  seed(2).say(proto::TournamentEnter{id});
  change(Change::resume);
  wait(20);
  EXPECT_EQ(seed(1).state.phase, proto::Phase::playing);
  try_in(2, 30);
  EXPECT_EQ(order(), "1:P2 0:P1 ");
}

TEST_F(TimeTrial, ItNeedsSoloRulesWithNoSeed) {
  proto::TournamentCreate trial{.name = "Trial", .format = Format::time_trial};
  EXPECT_EQ(act(trial), "bad_rules");
  trial.rules = {.players = 1, .goal = 40, .seed = 7};
  EXPECT_EQ(act(trial), "bad_rules");
}

}  // namespace
}  // namespace rowduel::test
