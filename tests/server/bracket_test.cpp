#include <gtest/gtest.h>

#include <set>

#include "common/random.hpp"
#include "proto/codec.hpp"
#include "server/tournament/csv.hpp"
#include "server/tournament/report.hpp"
#include "tournaments.hpp"

namespace rowduel::test {
namespace {

using proto::Format;
using server::Pairing;
using server::Tournament;
namespace plan = server::tournament;

void better_seed_wins(Tournament& cup, const Pairing& due) {
  award(cup, due, due.entrants.a < due.entrants.b ? Seat::a : Seat::b);
}

/// By entrant, with 0 for none.
std::vector<int> places_in(const Tournament& cup) {
  std::vector<int> places;
  for (const proto::Standing& each : server::standings_by_entrant(cup))
    places.push_back(each.place.value_or(0));
  return places;
}

/// The undecided match of these two seeds.
Pairing due_between(const Tournament& cup, int one, int another) {
  for (const Pairing& pairing : cup.pairings()) {
    if (pairing.is_due() && pairing.includes(one - 1) && pairing.includes(another - 1))
      return pairing;
  }
  throw std::runtime_error("they are not due to meet");
}

/// The match's id is its number.
Pairing beat(Tournament& cup, int winner, int loser, std::int16_t rounds_lost = 0) {
  const Pairing due = due_between(cup, winner, loser);
  const Seat seat = due.entrants.a + 1 == winner ? Seat::a : Seat::b;
  server::Decision decision{due.entrants, seat, proto::Ending::played,
                            server::MatchId(std::to_string(due.number))};
  decision.wins[seat] = 2;
  decision.wins[other(seat)] = rounds_lost;
  carry_out(cup, server::TournamentUpdate{.decisions = {{due.number, decision}}});
  return *cup.pairing(due.number);
}

void withdraw(Tournament& cup, int number) {
  carry_out(cup, plan::withdraw(cup, {"P" + std::to_string(number)}));
}

bool add(Tournament& cup, int number, plan::Begun begun = {}) {
  return carry_out(cup, plan::enter(cup, {entrant_numbered(number), true}, begun));
}

bool change(Tournament& cup, proto::TournamentChange::Action action) {
  return carry_out(cup, plan::change_heading(cup, {.action = action}));
}

void follow(Tournament& cup, const server::Changes& changes) {
  cup.follow(changes);
  cup.apply(server::next_consequence(cup));
}

server::Changes ban_of(const std::string& name) {
  return {.players = {{.id = name, .player = name, .name = name, .is_banned = true}}};
}

std::string csv_of(const Tournament& cup) {
  return server::standings_csv(server::standings_of(cup));
}

class EveryFormat : public testing::TestWithParam<Format> {};

TEST_P(EveryFormat, FinishesAtAnySizeWithNoShowsAndWithdrawals) {
  Random random(1, 1);
  for (int count = 2; count <= (GetParam() == Format::round_robin ? 33 : 64); ++count) {
    SCOPED_TRACE(count);
    const Tournament end(played_out(started(GetParam(), count), [&](auto& cup, const auto& due) {
      const std::uint32_t roll = random.below(9);
      award(cup, due, roll == 0 ? std::nullopt : std::optional(roll % 2 == 0 ? Seat::a : Seat::b));
      if (random.below(GetParam() == Format::round_robin ? 10 * count : 20) == 0)
        withdraw(cup, 1 + static_cast<int>(random.below(count)));
      if (random.below(30) == 0) add(cup, 1 + static_cast<int>(random.below(count)));
    }));
    for (const Pairing& pairing : end.pairings()) EXPECT_TRUE(pairing.decision);
    EXPECT_EQ(csv_of(end), csv_of(Tournament(end.record())));

    const std::vector<int> places = places_in(end);
    for (const proto::Standing& each : server::standings_of(end)) {
      EXPECT_EQ(each.place,
                1 + std::ranges::count_if(places, [&](int place) { return place < each.place; }));
      if (GetParam() == Format::round_robin) {
        EXPECT_EQ(each.wins + each.losses, count - 1);
      } else {
        EXPECT_LE(each.losses, GetParam() == Format::single_elimination ? 1 : 2);
        EXPECT_TRUE(each.out ? each.losses > 0 : each.place == 1);
      }
    }
    if (GetParam() == Format::round_robin) continue;
    EXPECT_LE(std::ranges::count(server::standings_of(end), false, &proto::Standing::out), 1);
  }
}

TEST_P(EveryFormat, PutsTheSeedsInOrderWhenTheBetterAlwaysWins) {
  for (const int count : {2, 3, 5, 11, proto::max_entrants}) {
    if (GetParam() == Format::round_robin && count > 64) continue;
    const Tournament end(played_out(started(GetParam(), count), better_seed_wins));
    const std::array matches{count - 1, 2 * count - 2, count * (count - 1) / 2};
    EXPECT_EQ(std::ssize(end.pairings()), matches.at(static_cast<std::size_t>(GetParam())));
    const std::vector<int> places = places_in(end);
    EXPECT_TRUE(std::ranges::is_sorted(places)) << count;
    EXPECT_EQ(places[1], 2);
  }
}

INSTANTIATE_TEST_SUITE_P(Brackets, EveryFormat,
                         testing::Values(Format::single_elimination, Format::double_elimination,
                                         Format::round_robin));

TEST(Brackets, TheLargestRoundRobinHasEveryPairOnce) {
  const Tournament largest(started(Format::round_robin, proto::max_entrants));
  std::set<std::pair<int, int>> pairs;
  std::set<int> numbers;
  for (const Pairing& pairing : largest.pairings()) {
    pairs.insert(std::minmax(pairing.entrants.a, pairing.entrants.b));
    numbers.insert(pairing.number);
    ASSERT_EQ(largest.pairing(pairing.number)->entrants, pairing.entrants);
  }
  EXPECT_EQ(std::ssize(pairs), proto::max_tournament_matches);
  EXPECT_EQ(numbers.size(), largest.pairings().size());
}

TEST(Brackets, TheFinalIsPlayedTwiceIfTheLosersSideWinsTheFirst) {
  Tournament cup = started(Format::double_elimination, 3);
  for (const auto& [winner, loser] : {std::pair(2, 3), {1, 2}, {2, 3}}) beat(cup, winner, loser);
  EXPECT_EQ(beat(cup, 2, 1).round.stage, proto::Stage::grand_final);
  EXPECT_EQ(cup.phase(), proto::TournamentPhase::running);
  EXPECT_EQ(beat(cup, 2, 1).round.stage, proto::Stage::second_final);
  EXPECT_EQ(cup.phase(), proto::TournamentPhase::finished);
  EXPECT_EQ(places_in(cup), (std::vector{2, 1, 3}));
}

TEST(Brackets, TwoWhoBothFailToShowBothLoseAndTheRestGoOn) {
  Tournament cup = started(Format::single_elimination, 4);
  award(cup, due_between(cup, 1, 4), std::nullopt);
  beat(cup, 3, 2);
  EXPECT_EQ(cup.phase(), proto::TournamentPhase::finished);
  EXPECT_EQ(places_in(cup), (std::vector{2, 2, 1, 2}));
}

TEST(Brackets, AWithdrawalGivesWalkoversThatStandIfTheirWinnerLeavesToo) {
  Tournament cup = started(Format::double_elimination, 4);
  withdraw(cup, 1);
  beat(cup, 2, 3);
  beat(cup, 4, 2);
  withdraw(cup, 4);
  beat(cup, 3, 2);
  EXPECT_EQ(places_in(cup), (std::vector{4, 3, 1, 2}));
}

TEST(Brackets, AnEarlyLoserKnowsTheirPlaceAtOnce) {
  Tournament cup = started(Format::single_elimination, 6);
  beat(cup, 4, 5);
  beat(cup, 1, 4);
  EXPECT_EQ(places_in(cup), (std::vector{1, 1, 1, 3, 5, 1}));
}

TEST(Brackets, AResultCanBeCorrectedUntilAMatchThatDependsOnItHasBegun) {
  Tournament cup = started(Format::single_elimination, 4);
  const Pairing first = beat(cup, 1, 4);
  beat(cup, 2, 3);
  EXPECT_FALSE(
      carry_out(cup, plan::decide(cup, first, Seat::b, {}, std::array{due_between(cup, 1, 2)})));
  EXPECT_TRUE(carry_out(cup, plan::decide(cup, first, Seat::b, {}, {})));
  beat(cup, 4, 2);
  EXPECT_FALSE(carry_out(cup, plan::replay(cup, *cup.pairing(first.number), {})));
  EXPECT_EQ(places_in(cup), (std::vector{3, 2, 3, 1}));
}

TEST(Brackets, ALatecomerTakesAByeThatIsStillUnused) {
  Tournament cup = started(Format::single_elimination, 6);
  beat(cup, 3, 6);
  beat(cup, 2, 3);
  EXPECT_FALSE(carry_out(cup, plan::enter(cup, {entrant_numbered(7)}, {})));
  EXPECT_TRUE(add(cup, 7));
  EXPECT_EQ(due_between(cup, 1, 7).round.stage, proto::Stage::quarter_final);
  EXPECT_FALSE(add(cup, 8));
}

TEST(Brackets, ARoundRobinKeepsItsResultsForALatecomerAndBreaksTiesHeadToHead) {
  Tournament cup = started(Format::round_robin, 3);
  beat(cup, 2, 1);
  beat(cup, 1, 3);
  EXPECT_TRUE(add(cup, 4));
  for (const auto& [winner, loser] : {std::pair(1, 4), {2, 3}, {4, 2}, {3, 4}})
    beat(cup, winner, loser);
  EXPECT_EQ(places_in(cup), (std::vector{2, 1, 3, 4}));
  for (const proto::Standing& each : server::standings_of(cup))
    EXPECT_EQ(each.tie_break, proto::TieBreak::head_to_head);
}

TEST(Brackets, LatecomersMoveNoMatchOfARoundRobinAndNobodyPlaysTwiceInARound) {
  for (int starters = 2; starters <= 9; ++starters) {
    Tournament cup = started(Format::round_robin, starters);
    for (int count = starters + 1; count <= starters + 4; ++count) {
      const std::vector<Pairing> before = cup.pairings();
      ASSERT_TRUE(add(cup, count));
      for (const Pairing& pairing : before) {
        EXPECT_EQ(cup.pairing(pairing.number)->round, pairing.round);
        EXPECT_EQ(cup.pairing(pairing.number)->slot, pairing.slot);
      }
      std::set<std::pair<int, int>> appearances;
      for (const Pairing& pairing : cup.pairings()) {
        EXPECT_LT(pairing.slot, pairing.slots);
        for (const Seat seat : both_seats)
          appearances.emplace(pairing.round.number, pairing.entrants[seat]);
      }
      EXPECT_EQ(std::ssize(appearances), count * (count - 1));
    }
  }
}

/// Each wins once, and seed 1 has the best difference in rounds.
Tournament circle_of_three() {
  Tournament cup = started(Format::round_robin, 3);
  beat(cup, 1, 2);
  beat(cup, 2, 3, 1);
  beat(cup, 3, 1, 1);
  return cup;
}

TEST(Standings, SayThatRoundsDecidedWhenTheMatchesBetweenEqualsDidNot) {
  const Tournament cup = circle_of_three();
  EXPECT_EQ(places_in(cup), (std::vector{1, 3, 2}));
  EXPECT_NE(csv_of(cup).find("1,\"P1\",1,1,0,1,no,1,rounds,"), std::string::npos) << csv_of(cup);
}

TEST(Standings, TheSameWinnerAgainChangesNothingAndAWrongTapCanBeTakenBack) {
  Tournament cup = circle_of_three();
  const std::string before = csv_of(cup) + server::matches_csv(cup);
  const auto decide = [&](Seat winner, std::optional<server::RoundWins> wins = {}) {
    return plan::decide(cup, *cup.pairing(1), winner, wins, {});
  };
  EXPECT_TRUE(std::get<server::TournamentUpdate>(decide(Seat::a)).empty());
  EXPECT_FALSE(carry_out(cup, decide(Seat::b, {{2, 1}})));
  EXPECT_TRUE(carry_out(cup, decide(Seat::b, {{1, 2}})));
  EXPECT_EQ(server::report(cup, {}, {}).matches.at(1).wins, (std::vector{1, 2}));
  EXPECT_EQ(server::standings_of(cup).at(0).round_difference, 2);
  EXPECT_TRUE(carry_out(cup, decide(Seat::a)));
  EXPECT_EQ(csv_of(cup) + server::matches_csv(cup), before);
}

TEST(Standings, AnEarlyEndCrownsNobodyInAKnockoutOrBeforeAnyMatch) {
  using Change = proto::TournamentChange::Action;
  for (const Format format :
       {Format::single_elimination, Format::double_elimination, Format::round_robin}) {
    Tournament cup = started(format, 4);
    change(cup, Change::end);
    EXPECT_EQ(places_in(cup), (std::vector{0, 0, 0, 0}));
    change(cup, Change::reopen);
    beat(cup, 1, 4);
    change(cup, Change::end);
    const std::array places{std::vector{0, 0, 0, 3}, std::vector{0, 0, 0, 0},
                            std::vector{1, 2, 2, 4}};
    EXPECT_EQ(places_in(cup), places.at(static_cast<std::size_t>(format)));
    change(cup, Change::cancel);
    EXPECT_EQ(places_in(cup), (std::vector{0, 0, 0, 0}));
    change(cup, Change::reopen);
    change(cup, Change::reopen);
    EXPECT_TRUE(cup.is_running());
    EXPECT_FALSE(change(cup, Change::reopen));
  }
}

TEST(Standings, ABannedLeaderHasNoPlaceOrNameAndOneWhoLeftKeepsBoth) {
  Tournament cup = started(Format::round_robin, 4);
  for (const auto& [winner, loser] : {std::pair(1, 2), {1, 3}, {1, 4}, {2, 3}, {2, 4}})
    beat(cup, winner, loser);
  withdraw(cup, 1);
  beat(cup, 3, 4);
  EXPECT_EQ(places_in(cup), (std::vector{1, 2, 3, 4}));
  follow(cup, ban_of("P1"));
  EXPECT_EQ(places_in(cup), (std::vector{0, 1, 2, 3}));
  EXPECT_EQ((csv_of(cup) + server::matches_csv(cup) + server::report_json(cup, {}, {})).find("P1"),
            std::string::npos);

  cup = played_out(started(Format::single_elimination, 4), better_seed_wins);
  follow(cup, ban_of("P1"));
  EXPECT_EQ(places_in(cup), (std::vector{0, 1, 2, 2}));
}

TEST(Standings, TwoWhoBecomeOnePlayerKeepTheEntryThatHasComeFurthest) {
  Tournament cup = started(Format::single_elimination, 4);
  beat(cup, 4, 1);
  follow(cup, {.players = {{.id = "P4", .player = "P1", .name = "P1"}}});
  EXPECT_EQ(cup.entrant_of("P1"), 3);
  beat(cup, 2, 3);
  beat(cup, 4, 2);
  const std::vector<proto::Standing> standings = server::standings_of(cup);
  ASSERT_EQ(standings.size(), 3U);
  EXPECT_EQ(standings[0].player, "P1");
  EXPECT_EQ(standings[2].place, 3);
}

TEST(Standings, AVoidedMatchCountsForNeitherThoughItsWinnerGoesOn) {
  Tournament cup = started(Format::single_elimination, 4);
  beat(cup, 4, 1);
  beat(cup, 2, 3);
  follow(cup, {.matches = {{"1", true}}});
  EXPECT_EQ(cup.tally_of(3), server::Tally{});
  EXPECT_EQ(server::report(cup, {}, {}).matches.at(0).voided, true);
  EXPECT_NO_THROW(due_between(cup, 4, 2));
  carry_out(cup, plan::decide(cup, *cup.pairing(1), Seat::b, {}, {}));
  EXPECT_EQ(cup.tally_of(3).wins, 1);
}

TEST(Brackets, SomeoneWithdrawnByMistakeIsBackUntilAMatchThatDependsOnItHasBegun) {
  Tournament cup = started(Format::single_elimination, 4);
  withdraw(cup, 1);
  beat(cup, 2, 3);
  EXPECT_FALSE(carry_out(cup, plan::replay(cup, *cup.pairing(1), {})));
  EXPECT_FALSE(add(cup, 1, std::array{due_between(cup, 4, 2)}));
  EXPECT_TRUE(add(cup, 1));
  beat(cup, 1, 4);
  EXPECT_FALSE(add(cup, 4));
  withdraw(cup, 1);
  EXPECT_TRUE(cup.is_finished());
  EXPECT_TRUE(add(cup, 1));
  EXPECT_NO_THROW(due_between(cup, 1, 2));

  cup = started(Format::round_robin, 5);
  beat(cup, 1, 2);
  withdraw(cup, 1);
  withdraw(cup, 3);
  EXPECT_TRUE(add(cup, 1));
  EXPECT_EQ(cup.tally_of(0), (server::Tally{.wins = 2, .round_difference = 2}));
}

TEST(Brackets, TheJsonFileIsTheReport) {
  const Tournament cup = circle_of_three();
  for (const proto::GetTournament& page : {proto::GetTournament{}, {"", 1, 1}, {"", 0, 0}})
    EXPECT_EQ(server::report_json(cup, {}, page),
              proto::encode_server(server::report(cup, {}, page)));
}

TEST(Brackets, NamesStayTextInASpreadsheet) {
  const auto cell_for = [](const char* name) {
    const std::string csv = server::standings_csv({{name, 1}});
    return csv.substr(csv.find("\n1,") + 3, csv.find(",1,0,0,0") - csv.find("\n1,") - 3);
  };
  EXPECT_EQ(cell_for("Ada, \"A\""), R"("Ada, ""A""")");
  EXPECT_EQ(cell_for("李雷"), "\"李雷\"");
  for (const char* name : {"=1+1", "+1", "-1", "@x", "007", "＝1", "\u200B=1"})
    EXPECT_EQ(cell_for(name), std::string("\"'") + name + '"');
}

}  // namespace
}  // namespace rowduel::test
