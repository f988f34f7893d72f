#include "lobby_fixture.hpp"
#include "proto/replay_file.hpp"
#include "server/store/results/replays.hpp"

namespace rowduel::test {
namespace {

/// Four columns wide, so that a flat I is a line.
const Rules narrow{.players = 1, .goal = 1, .width = 4, .countdown = 0};

class Practice : public LobbyFixture {
 protected:
  Guest& arrive(const char* name, const Rules& rules,
                const std::string& key = "the secret key of Ada") {
    Guest& guest = connect();
    guest.say(proto::Hello{.name = name, .key = key, .features = proto::own_features()});
    guest.say(proto::Join{.room = name, .rules = rules});
    guest.say(proto::Ready{});
    return guest;
  }

  /// Restarts until the first piece is an I, and drops it after `ticks`.
  std::string finish(Guest& guest, Tick ticks) {
    do {
      wait(15);
      guest.say(proto::Restart{});
    } while (guest.board(Seat::a).piece->kind != Kind::i);
    wait(ticks);
    guest.play({Action::drop});
    return guest.state.summary.value().match;
  }

  template <class Answer>
  static Answer ask(Guest& guest, const proto::ClientMessage& request) {
    guest.say(request);
    return std::get<Answer>(guest.heard.back());
  }
};

TEST_F(Practice, ARestartIsANewGameAtOnceAndLeavesNothingInTheHistory) {
  Guest& ada = arrive("Ada", {.players = 1, .goal = 40, .countdown = 1});
  const Guest& viewer = watch("Ada");
  wait(seconds(1));
  ada.play({Action::drop});
  ada.say(proto::Pause{});
  ada.say(proto::Restart{});
  for (const Guest* guest : std::array<const Guest*, 2>{&ada, &viewer}) {
    EXPECT_EQ(guest->state.phase, proto::Phase::countdown);
    EXPECT_EQ(guest->board(Seat::a).pieces, 0);
    EXPECT_TRUE(guest->all<proto::Result>().empty());
  }
  wait(seconds(1));
  EXPECT_EQ(ada.state.phase, proto::Phase::playing);
  ada.say(proto::Leave{});
  EXPECT_TRUE(ask<proto::Matches>(ada, proto::ListMatches{}).entries.empty());
}

TEST_F(Practice, AnEndlessGameThatGotSomewhereIsKeptByARestart) {
  Guest& ada =
      arrive("Ada", set_up({}, std::string(10, 'I'), {.players = 1, .width = 4, .countdown = 0}));
  ada.play(std::vector(10, Action::drop));
  ada.say(proto::Restart{});
  EXPECT_EQ(ada.board(Seat::a).lines, 0);
  EXPECT_EQ(ask<proto::Matches>(ada, proto::ListMatches{}).entries.at(0).lines.at(0), 10);
}

TEST_F(Practice, NobodyRestartsADuelWithAPersonOrRestartsWithoutLimit) {
  const auto [ada, bo] = start();
  ada.say(proto::Restart{});
  EXPECT_EQ(ada.refusal(), "not_allowed");
  Guest& cy = arrive("Cy", narrow);
  for (int count = 0; count < 11; ++count) cy.say(proto::Restart{});
  EXPECT_EQ(cy.refusal(), "slow_down");
}

TEST_F(Practice, BestsBelongToThePlayerAndKeepTheirReplays) {
  server::set_replay_budget(store_queue.store.database(), 1);
  Guest& rival = arrive("Bo", narrow, "the secret key of Bo");
  for (int count = 0; count < proto::high_score_places; ++count) finish(rival, 10);
  Guest& ada = arrive("Ada", narrow);
  const std::string first = finish(ada, 50);
  finish(ada, 60);
  finish(arrive("Her brother", narrow), 20);
  const std::string best = finish(ada, 30);

  const proto::BestEntry entry =
      ask<proto::Bests>(ada, proto::ListBests{{}, proto::ScoreTable::of(narrow)}).entries.at(0);
  EXPECT_EQ(entry.match, best);
  EXPECT_EQ(entry.splits, std::vector<std::int64_t>{30});
  ASSERT_EQ(entry.history.size(), 2U);
  EXPECT_EQ(entry.history.front().ticks, 50);
  EXPECT_TRUE(store_queue.store.tables().replay({best}, 10));
  EXPECT_FALSE(store_queue.store.tables().replay({first}, 10));
  EXPECT_TRUE(ask<proto::Bests>(greet(), proto::ListBests{}).entries.empty());

  store_queue.store.organiser().carry_out(
      {{.action = proto::Organise::Action::void_match, .match = best}});
  EXPECT_EQ(ask<proto::Bests>(ada, proto::ListBests{}).entries.at(0).match, first);
}

TEST_F(Practice, EachModeHasItsTableAndEveryReaderSeesThemAll) {
  const Rules timed{.preset = Preset::modern, .players = 1, .countdown = 0, .time = 1};
  Guest& ada = arrive("Ada", timed);
  ada.play({Action::drop});
  wait(seconds(1));
  EXPECT_EQ(ada.state.summary.value().rank, 1);
  Rules plus = narrow;
  plus.kicks = KickRule::srs_plus;
  finish(arrive("Bo", plus, "the secret key of Bo"), 5);
  const std::string usual = finish(arrive("Cy", narrow, "the secret key of Cy"), 9);

  EXPECT_EQ(ask<proto::Scores>(ada, proto::ListScores{}).entries.size(), 2U)
      << "other kicks set no score";
  EXPECT_EQ(
      ask<proto::Scores>(ada, proto::ListScores{{}, proto::ScoreTable::of(timed)}).entries.size(),
      1U);
  EXPECT_EQ(ask<proto::Matches>(ada, proto::ListMatches{}).entries.back().time, 1);
  EXPECT_EQ(proto::read_replay(
                ask<proto::ReplayPart>(ada, proto::GetReplay{ada.state.summary->match}).data)
                .replay()
                .rules,
            timed);

  Guest& plain = greet();
  EXPECT_EQ(ask<proto::Rooms>(plain, proto::ListRooms{}).entries.size(), 3U);
  EXPECT_EQ(ask<proto::Matches>(plain, proto::ListMatches{}).entries.size(), 3U);
  EXPECT_EQ(ask<proto::Scores>(plain, proto::ListScores{}).entries.size(), 2U);
  const auto sprints =
      ask<proto::Scores>(plain, proto::ListScores{{}, proto::ScoreTable::of(narrow)});
  ASSERT_EQ(sprints.entries.size(), 1U);
  EXPECT_EQ(sprints.entries[0].match, usual);
}

TEST_F(Practice, AScoreAttackThatIsPlayedBetweenPausesSetsNoScore) {
  Guest& ada = arrive("Ada", {.preset = Preset::modern, .players = 1, .countdown = 0, .time = 1});
  ada.play({Action::drop});
  for (int count = 0; count < 8; ++count) ada.say(proto::Pause{count % 2 == 0});
  wait(seconds(1));
  EXPECT_FALSE(ada.state.summary.value().rank);
}

TEST_F(Practice, ASettingThatChangesTheGameHasItsOwnTableOrSetsNoScore) {
  const Rules usual{.preset = Preset::modern, .players = 1, .countdown = 0, .time = 1, .dig = 5};
  Rules fast = usual;
  fast.level = 5;
  Rules holed = usual;
  holed.holes = 3;
  Rules spinning = usual;
  spinning.spins = SpinRule::all;
  for (const auto& [name, rules] :
       {std::pair("Ada", usual), {"Bo", fast}, {"Cy", holed}, {"Di", spinning}}) {
    Guest& guest = arrive(name, rules);
    guest.play({Action::drop});
    wait(seconds(1));
    EXPECT_EQ(guest.state.summary.value().rank, rules == spinning ? std::nullopt : std::optional(1))
        << name;
    const proto::ListScores table{{}, proto::ScoreTable::of(rules)};
    EXPECT_EQ(ask<proto::Scores>(guest, table).entries.size(), 1U) << name;
  }
}

}  // namespace
}  // namespace rowduel::test
