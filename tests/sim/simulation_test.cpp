#include "tests/sim/simulation.hpp"

#include <gtest/gtest.h>

#include "proto/codec.hpp"
#include "tests/sim/latency_trial.hpp"

namespace rowduel::sim {
namespace {

class Simulation : public testing::TestWithParam<int> {};

TEST_P(Simulation, FiftyMatchesWithFaultsEndInAgreement) {
  int pauses = 0;
  int rows_sent = 0;
  for (int run = 0; run < 50; ++run) {
    const Report report = simulate(50 * GetParam() + run);
    EXPECT_EQ(report.failure, "");
    pauses += report.pauses;
    rows_sent += report.rows_sent;
  }
  EXPECT_GT(pauses, 10);
  EXPECT_GT(rows_sent, 10);
}

TEST_P(Simulation, AfterAnyMixOfLobbyRequestsAndFaultsTwoReadyPeopleGetToPlay) {
  int removals = 0;
  int restarts = 0;
  int matches = 0;
  for (int run = 0; run < 25; ++run) {
    const Report report = simulate_lobby(25 * GetParam() + run);
    EXPECT_EQ(report.failure, "");
    removals += report.removals;
    restarts += report.restarts;
    matches += report.matches;
  }
  EXPECT_GT(removals, 5);
  EXPECT_GT(restarts, 5);
  EXPECT_GT(matches, 60);
}

TEST_P(Simulation, ATournamentWithFaultsAndKillsLosesNoMatchAndCountsNoneTwice) {
  Report total;
  for (int run = 0; run < 18; ++run) {
    const Report report = simulate_tournament(18 * GetParam() + run);
    EXPECT_EQ(report.failure, "");
    total.matches += report.matches;
    total.restarts += report.restarts;
    total.walkovers += report.walkovers;
  }
  EXPECT_GT(total.matches, 40);
  EXPECT_GT(total.restarts, 10);
  EXPECT_GT(total.walkovers, 0);
}

TEST_P(Simulation, AfterEachOfASeasonsTenWeeksEveryTableFollowsFromTheResults) {
  std::vector<ClubReport> reports;
  for (int run = 0; run < 2; ++run) {
    reports.push_back(simulate_club(2 * GetParam() + run));
    EXPECT_EQ(reports.back().failure, "");
  }
  for (const auto count : {&ClubReport::moves, &ClubReport::names_regained, &ClubReport::approvals,
                           &ClubReport::renames, &ClubReport::merges, &ClubReport::bans,
                           &ClubReport::voids, &ClubReport::corrections, &ClubReport::undos})
    EXPECT_TRUE(
        std::ranges::any_of(reports, [&](const ClubReport& report) { return report.*count > 0; }));
}

TEST(Evenings, OnPhonesWithBadWiFiNobodyLosesAMatchOrAPlaceToAShortAbsence) {
  std::vector<EveningReport> reports;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    reports.push_back(simulate_evening(seed));
    EXPECT_EQ(reports.back().failure, "");
    EXPECT_GT(reports.back().matches, 0);
  }
  for (const auto count : {&EveningReport::stalls, &EveningReport::sleeps, &EveningReport::reloads,
                           &EveningReport::places_taken_back})
    EXPECT_TRUE(
        std::ranges::any_of(reports, [&](const auto& report) { return report.*count > 0; }));
}

INSTANTIATE_TEST_SUITE_P(Seeds, Simulation, testing::Range(0, 4));

class Prediction : public testing::TestWithParam<std::tuple<int, Preset, int>> {};

TEST_P(Prediction, IsExactOnALinkUpTo300MsAndConvergesOnASlowerOne) {
  const auto [round_trip, preset, level] = GetParam();
  const Trial trial = run_trial(round_trip * 1ms, {.preset = preset, .level = level}, 150);
  EXPECT_GE(trial.pieces, 150);
  EXPECT_TRUE(trial.converged);
  EXPECT_LE(trial.corrections, round_trip <= 300 ? 0 : trial.pieces / 2);
  if (round_trip <= 300) {
    EXPECT_EQ(trial.wrong_previews, 0);
  }
}

TEST(PredictionOfUnevenGames, IsExactAt300Ms) {
  const Handicap easy{.easy = true};
  for (const Rules& rules : {Rules{.handicap = Handicaps{easy, easy}}, Rules{.keep_close = true}}) {
    const Trial trial = run_trial(300ms, rules, 300);
    EXPECT_GE(trial.pieces, 300);
    EXPECT_TRUE(trial.converged);
    EXPECT_EQ(trial.corrections, 0);
  }
}

class PredictionOfNewSettings : public testing::TestWithParam<std::size_t> {};

TEST_P(PredictionOfNewSettings, IsExactUpTo300Ms) {
  for (const Time round_trip : {0ms, 300ms}) {
    const Trial trial = run_trial(round_trip, proto::rules_from(new_settings.at(GetParam())), 300);
    EXPECT_GE(trial.pieces, 300);
    EXPECT_TRUE(trial.converged);
    EXPECT_EQ(trial.corrections, 0) << new_settings.at(GetParam());
  }
}

INSTANTIATE_TEST_SUITE_P(Each, PredictionOfNewSettings,
                         testing::Range<std::size_t>(0, new_settings.size()));

INSTANTIATE_TEST_SUITE_P(Links, Prediction,
                         testing::Combine(testing::Values(0, 50, 150, 300, 1000),
                                          testing::Values(Preset::classic, Preset::modern),
                                          testing::Values(1, 15)));

}  // namespace
}  // namespace rowduel::sim
