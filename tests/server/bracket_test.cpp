#include <gtest/gtest.h>

#include <set>

#include "common/random.hpp"
#include "server/tournament/report.hpp"
#include "tournaments.hpp"

namespace rowduel::test {
namespace {

using proto::Format;
using server::Pairing;
using server::Tournament;
using server::TournamentRecord;

void better_seed_wins(TournamentRecord& record, const Pairing& due) {
  award(record, due, due.entrants.a < due.entrants.b ? Seat::a : Seat::b);
}

std::vector<int> places_in(const TournamentRecord& record) {
  const Tournament tournament(record);
  std::vector<int> places;
  for (const proto::Standing& standing : tournament.standings()) places.push_back(standing.place);
  return places;
}

/// The undecided match of these two seeds.
Pairing due_between(const TournamentRecord& record, int one, int another) {
  const Tournament tournament(record);
  for (const Pairing& pairing : tournament.pairings()) {
    if (pairing.is_due() &&
        std::set{pairing.entrants.a + 1, pairing.entrants.b + 1} == std::set{one, another})
      return pairing;
  }
  throw std::runtime_error("they are not due to meet");
}

Pairing beat(TournamentRecord& record, int winner, int loser) {
  const Pairing due = due_between(record, winner, loser);
  award(record, due, due.entrants.a + 1 == winner ? Seat::a : Seat::b);
  record = Tournament(record).record();
  return due;
}

class EveryFormat : public testing::TestWithParam<Format> {};

TEST_P(EveryFormat, FinishesAtAnySizeWithNoShowsAndWithdrawals) {
  Random random(1, 1);
  for (int count = 2; count <= 64; ++count) {
    SCOPED_TRACE(count);
    const Tournament end(played_out(started(GetParam(), count), [&](auto& record, const auto& due) {
      if (random.below(GetParam() == Format::round_robin ? 10 * count : 20) == 0)
        server::tournament::withdraw(record, static_cast<int>(random.below(count)));
      const std::uint32_t roll = random.below(9);
      award(record, due,
            roll == 0 ? std::nullopt : std::optional(roll % 2 == 0 ? Seat::a : Seat::b));
    }));
    EXPECT_TRUE(std::ranges::all_of(end.pairings(), &Pairing::decision));

    const std::vector<int> places = places_in(end.record());
    for (const proto::Standing& each : end.standings()) {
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
    EXPECT_LE(std::ranges::count(end.standings(), false, &proto::Standing::out), 1);
  }
}

TEST_P(EveryFormat, PutsTheSeedsInOrderWhenTheBetterAlwaysWins) {
  for (const int count : {2, 3, 5, 11, proto::max_entrants}) {
    if (GetParam() == Format::round_robin && count > 64) continue;
    const Tournament end(played_out(started(GetParam(), count), better_seed_wins));
    const std::array matches{count - 1, 2 * count - 2, count * (count - 1) / 2};
    EXPECT_EQ(std::ssize(end.pairings()), matches.at(static_cast<std::size_t>(GetParam())));
    const std::vector<int> places = places_in(end.record());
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
  }
  EXPECT_EQ(std::ssize(pairs), proto::max_tournament_matches);
  EXPECT_EQ(numbers.size(), largest.pairings().size());
}

TEST(Brackets, TheFinalIsPlayedTwiceIfTheLosersSideWinsTheFirst) {
  TournamentRecord record = started(Format::double_elimination, 3);
  for (const auto& [winner, loser] : {std::pair(2, 3), {1, 2}, {2, 3}}) beat(record, winner, loser);
  EXPECT_EQ(beat(record, 2, 1).round.stage, proto::Stage::grand_final);
  EXPECT_EQ(record.phase, proto::TournamentPhase::running);
  EXPECT_EQ(beat(record, 2, 1).round.stage, proto::Stage::second_final);
  EXPECT_EQ(record.phase, proto::TournamentPhase::finished);
  EXPECT_EQ(places_in(record), (std::vector{2, 1, 3}));
}

TEST(Brackets, TwoWhoBothFailToShowBothLoseAndTheRestGoOn) {
  TournamentRecord record = started(Format::single_elimination, 4);
  award(record, due_between(record, 1, 4), std::nullopt);
  beat(record, 3, 2);
  EXPECT_EQ(record.phase, proto::TournamentPhase::finished);
  EXPECT_EQ(places_in(record), (std::vector{2, 2, 1, 2}));
}

TEST(Brackets, AWithdrawalGivesWalkoversThatStandIfTheirWinnerLeavesToo) {
  TournamentRecord record = started(Format::double_elimination, 4);
  server::tournament::withdraw(record, 0);
  beat(record, 2, 3);
  beat(record, 4, 2);
  server::tournament::withdraw(record, 3);
  beat(record, 3, 2);
  EXPECT_EQ(places_in(record), (std::vector{4, 3, 1, 2}));
}

TEST(Brackets, AnEarlyLoserKnowsTheirPlaceAtOnce) {
  TournamentRecord record = started(Format::single_elimination, 6);
  beat(record, 4, 5);
  beat(record, 1, 4);
  EXPECT_EQ(places_in(record), (std::vector{1, 1, 1, 3, 5, 1}));
}

TEST(Brackets, AResultCanBeCorrectedUntilAMatchThatDependsOnItHasBegun) {
  TournamentRecord record = started(Format::single_elimination, 4);
  const Pairing first = beat(record, 1, 4);
  beat(record, 2, 3);
  const server::Decision upset{first.entrants, Seat::b, proto::Ending::organiser};
  EXPECT_TRUE(server::tournament::decide(record, first.number, upset,
                                         std::array{due_between(record, 1, 2)}));
  EXPECT_FALSE(server::tournament::decide(record, first.number, upset, {}));
  beat(record, 4, 2);
  EXPECT_TRUE(server::tournament::decide(record, first.number, std::nullopt, {}));
  EXPECT_EQ(places_in(record), (std::vector{3, 2, 3, 1}));
}

TEST(Brackets, ALatecomerTakesAByeThatIsStillUnused) {
  TournamentRecord record = started(Format::single_elimination, 6);
  beat(record, 3, 6);
  beat(record, 2, 3);
  EXPECT_TRUE(server::tournament::enter(record, {"P7", "P7"}, false, {}));
  EXPECT_FALSE(server::tournament::enter(record, {"P7", "P7"}, true, {}));
  EXPECT_EQ(due_between(record, 1, 7).round.stage, proto::Stage::quarter_final);
  EXPECT_TRUE(server::tournament::enter(record, {"P8", "P8"}, true, {}));
}

TEST(Brackets, ARoundRobinKeepsItsResultsForALatecomerAndBreaksTiesHeadToHead) {
  TournamentRecord record = started(Format::round_robin, 3);
  beat(record, 2, 1);
  beat(record, 1, 3);
  EXPECT_FALSE(server::tournament::enter(record, {"P4", "P4"}, true, {}));
  for (const auto& [winner, loser] : {std::pair(1, 4), {2, 3}, {4, 2}, {3, 4}})
    beat(record, winner, loser);
  EXPECT_EQ(places_in(record), (std::vector{2, 1, 3, 4}));
}

TEST(Brackets, NamesStayTextInASpreadsheet) {
  const auto cell_for = [](const char* name) {
    proto::Tournament tournament;
    tournament.standings = {{name}};
    const std::string csv = server::standings_csv(tournament);
    return csv.substr(csv.find("\n1,") + 3, csv.rfind('"') - csv.find("\n1,") - 2);
  };
  EXPECT_EQ(cell_for("Ada, \"A\""), R"("Ada, ""A""")");
  EXPECT_EQ(cell_for("李雷"), "\"李雷\"");
  for (const char* name : {"=1+1", "+1", "-1", "@x", "007", "＝1", "\u200B=1"})
    EXPECT_EQ(cell_for(name), std::string("\"'") + name + '"');
}

}  // namespace
}  // namespace rowduel::test
