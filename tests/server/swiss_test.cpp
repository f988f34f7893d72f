#include <map>
#include <set>

#include "cup_fixture.hpp"
#include "server/tournament/swiss_pairing.hpp"
#include "tournaments.hpp"

namespace rowduel::test {
namespace {

using server::SwissPlayer;

/// Tries every way to pair the players, and returns the least sum of gaps in points, if any works.
std::optional<int> least_gaps(std::vector<SwissPlayer> players) {
  if (players.empty()) return 0;
  const SwissPlayer last = players.back();
  const bool needs_bye = players.size() % 2 == 1;
  players.pop_back();
  std::optional<int> least = needs_bye && !last.has_had_bye ? least_gaps(players) : std::nullopt;
  for (auto other = players.begin(); other != players.end(); ++other) {
    if (last.has_met[other->entrant]) continue;
    std::vector<SwissPlayer> rest(players.begin(), other);
    rest.insert(rest.end(), other + 1, players.end());
    const std::optional<int> gaps = least_gaps(rest);
    if (gaps) least = std::min(least.value_or(1000), *gaps + std::abs(last.points - other->points));
  }
  return least;
}

std::vector<SwissPlayer> random_players(Random& random) {
  const int count = 2 + static_cast<int>(random.below(8));
  const std::uint32_t percent_met = random.below(80);
  std::vector<SwissPlayer> players;
  for (int one = 0, points = 20; one < count; ++one) {
    points -= random.below(4) == 0 ? 2 : 0;
    players.push_back({one, points, random.below(100) < percent_met});
    for (int another = 0; another < one; ++another)
      players[one].has_met[another] = players[another].has_met[one] =
          random.below(100) < percent_met;
  }
  return players;
}

TEST(SwissPairing, FindsOneWheneverOneExistsAndEqualScoresMeetWheneverAllCan) {
  Random random(1, 1);
  int impossible = 0;
  int all_equal = 0;
  for (int run = 0; run < 1500; ++run) {
    const std::vector<SwissPlayer> players = random_players(random);
    const std::optional<server::SwissRound> round = server::pair_swiss_round(players);
    const std::optional<int> least = least_gaps(players);
    ASSERT_EQ(round.has_value(), least.has_value()) << run;
    impossible += round ? 0 : 1;
    if (!round) continue;

    ASSERT_EQ(std::set(round->begin(), round->end()).size(), players.size()) << run;
    int gaps = 0;
    for (std::size_t at = 0; at + 1 < round->size(); at += 2) {
      ASSERT_FALSE(players[(*round)[at]].has_met[(*round)[at + 1]]) << run;
      gaps += std::abs(players[(*round)[at]].points - players[(*round)[at + 1]].points);
    }
    if (players.size() % 2 == 1) {
      ASSERT_FALSE(players[round->back()].has_had_bye) << run;
    } else if (least == 0) {
      ++all_equal;
      ASSERT_EQ(gaps, 0) << run;
    }
  }
  EXPECT_GT(impossible, 100);
  EXPECT_GT(all_equal, 100);
}

TEST(SwissPairing, PutsTheTopHalfAgainstTheBottomHalfAndRestsTheLast) {
  const server::Tournament swiss = started(Format::swiss, 7);
  EXPECT_EQ(swiss.heading().swiss_rounds, (std::vector<server::SwissRound>{{0, 3, 1, 4, 2, 5, 6}}));
  EXPECT_EQ(swiss.tally_of(6).wins, 1);
}

TEST(SwissProperty, EverySizeFinishesThroughNoShowsWithdrawalsAndLatecomers) {
  Random random(2, 2);
  int early_ends = 0;
  for (int count = 2; count <= proto::max_entrants; ++count) {
    const server::Tournament swiss = swiss_with_troubles(count, random);
    ASSERT_TRUE(swiss.is_finished()) << count;
    ASSERT_NE(swiss.swiss().round_count() == swiss.settings().rounds,
              swiss.heading().early_end.has_value());
    early_ends += swiss.heading().early_end ? 1 : 0;

    std::set<std::pair<int, int>> meetings;
    for (const server::Pairing& match : swiss.pairings()) {
      ASSERT_TRUE(match.decision) << count;
      ASSERT_TRUE(meetings.emplace(std::minmax(match.entrants.a, match.entrants.b)).second)
          << count;
    }
    std::set<int> rested;
    for (const server::SwissRound& round : swiss.heading().swiss_rounds) {
      ASSERT_EQ(std::set(round.begin(), round.end()).size(), round.size()) << count;
      ASSERT_TRUE(round.size() % 2 == 0 || rested.insert(round.back()).second) << count;
    }
    // What has been added up result by result is what the stored record gives.
    ASSERT_EQ(server::standings_csv(server::standings_of(swiss)),
              server::standings_csv(server::standings_of(server::Tournament(swiss.record()))));
  }
  EXPECT_GT(early_ends, 1);
}

class SwissCup : public Cup {
 protected:
  std::string pairs_in(int round) {
    std::string text;
    for (const proto::TournamentMatch& match : state().matches) {
      if (match.round.number == round) text += *match.players[0] + '-' + *match.players[1] + ' ';
    }
    return text;
  }
  void win(int winner, int loser) {
    wait(seconds(6));
    beat(seed(winner), seed(loser));
  }
};

TEST_F(SwissCup, EqualScoresMeetAndTheTieBreakIsNamed) {
  begin({.format = Format::swiss, .rounds = 2}, 6);
  EXPECT_EQ(pairs_in(1), "P1-P4 P2-P5 P3-P6 ");
  win(1, 4);
  win(2, 5);
  win(3, 6);
  EXPECT_EQ(pairs_in(2), "P1-P2 P3-P4 P5-P6 ");
  win(1, 2);
  win(3, 4);
  win(5, 6);
  EXPECT_EQ(order(), "1:P1 2:P3 3:P2 4:P5 5:P4 6:P6 ");
  const proto::Tournament end = state();
  EXPECT_EQ(end.phase, proto::TournamentPhase::finished);
  EXPECT_EQ(end.standings[0].tie_break, proto::TieBreak::buchholz);
  EXPECT_EQ(std::pair(*end.standings[0].buchholz, *end.standings[1].buchholz), std::pair(2, 0));
  EXPECT_EQ(stored_results(), told_results());
}

TEST_F(SwissCup, ItEndsEarlyAndSaysWhyAndCanBeReopenedForALatecomer) {
  begin({.format = Format::swiss, .rounds = 3}, 2);
  win(2, 1);
  EXPECT_EQ(state().early_end, proto::EarlyEnd::no_pairing);
  EXPECT_EQ(order(), "1:P2 2:P1 ");

  EXPECT_EQ(change(Change::reopen), "none");
  EXPECT_TRUE(state().paused);
  arrive("Late").say(proto::TournamentEnter{id});
  EXPECT_EQ(change(Change::resume), "none");
  EXPECT_EQ(state().round, 2);
  EXPECT_EQ(stored_results(), told_results());
}

TEST_F(SwissCup, ACorrectionLeavesTheNextRoundAsItWasPaired) {
  begin({.format = Format::swiss, .rounds = 2}, 4);
  decide(1, Seat::a);
  decide(2, Seat::a);
  EXPECT_EQ(decide(1, Seat::b), "none");
  EXPECT_EQ(pairs_in(2), "P1-P2 P3-P4 ");
}

TEST_F(SwissCup, ANoShowHoldsUpOnlyOneRoundAndMayComeBackUntilTheLast) {
  begin({.format = Format::swiss, .no_show = 10, .rounds = 3}, 4);
  beat(seed(1), seed(3));
  seed(2).say(proto::Ready{});
  wait(seconds(11));
  EXPECT_EQ(pairs_in(2), "P1-P2 ");
  seed(4).say(proto::TournamentEnter{id});
  win(1, 2);
  EXPECT_EQ(pairs_in(3), "P1-P4 P2-P3 ");

  Guest& late = arrive("Late");
  late.say(proto::TournamentEnter{id});
  EXPECT_EQ(late.all<proto::Error>().at(0).cause, proto::Cause::entries_closed);
}

TEST_F(Cup, TheLosersOfTheSemiFinalsPlayForThirdPlace) {
  begin({.third_place = true}, 4);
  for (const int number : {1, 2, 4}) decide(number, Seat::a);
  EXPECT_EQ(state().matches[2].round.stage, proto::Stage::third_place);
  EXPECT_EQ(state().phase, proto::TournamentPhase::running);
  decide(3, Seat::a);
  EXPECT_EQ(order(), "1:P1 2:P2 3:P4 4:P3 ");
}

TEST(ThirdPlace, EverySizeHasOneThirdPlace) {
  for (int count = 3; count <= 20; ++count) {
    const server::Tournament cup =
        played_out(started({.third_place = true}, count),
                   [](auto& played, const auto& due) { award(played, due, Seat::a); });
    const auto standings = server::standings_of(cup);
    for (int place = 1; place <= std::min(count, 4); ++place)
      EXPECT_EQ(standings[place - 1].place, place) << count;
  }
}

TEST_F(Cup, TheTopOfAFinishedTournamentGoOnSeededByPlaceAndNobodyElseMayEnter) {
  begin({.format = Format::round_robin}, 4);
  const proto::TournamentCreate finals{.name = "Finals", .after = id, .top = 2};
  EXPECT_EQ(act(finals), "not_allowed");
  for (int number = 1; number <= 6; ++number) decide(number, Seat::b);
  EXPECT_EQ(act(proto::TournamentCreate{.name = "Finals", .after = id}), "bad_message");
  EXPECT_EQ(act(finals), "none");
  id = organiser.all<proto::Tournament>().back().id;
  seed(1).say(proto::TournamentEnter{id});
  EXPECT_EQ(seed(1).refusal(), "not_allowed");
  act(proto::TournamentStart{id});
  EXPECT_EQ(state().matches.at(0).players, (std::vector<std::optional<std::string>>{"P4", "P3"}));
  EXPECT_EQ(stored_results(), told_results());
}

TEST_F(Cup, SomeoneWhoWaitsIsToldWhoWantsADuel) {
  begin({}, 3);
  Guest& idle = arrive("Idle", {"tournaments"});
  // The first seed has a bye.
  seed(1).say(proto::Join{});
  seed(1).say(proto::Ready{});
  wait(20);
  EXPECT_EQ(idle.all<proto::TournamentNews>().back().challenger, "P1");
  idle.say(proto::Join{});
  wait(20);
  EXPECT_FALSE(idle.all<proto::TournamentNews>().back().challenger);
}

}  // namespace
}  // namespace rowduel::test
