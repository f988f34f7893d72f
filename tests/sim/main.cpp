#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "common/random.hpp"
#include "proto/codec.hpp"
#include "server/tournament/report.hpp"
#include "tests/sim/latency_trial.hpp"
#include "tests/sim/simulation.hpp"
#include "tests/support/tournaments.hpp"

namespace rowduel::sim {
namespace {

void print_latency_table() {
  fmt::print("Corrections in 2,000 pieces (and garbage rows raised)\n");
  fmt::print("| Round trip | classic, level 1 | classic, 15 | modern, 1 | modern, 15 |\n");
  for (const auto round_trip : {0ms, 50ms, 150ms, 300ms, 1000ms}) {
    fmt::print("| {} ms |", round_trip.count());
    for (const Preset preset : {Preset::classic, Preset::modern}) {
      for (const int level : {1, 15}) {
        const Trial trial = run_trial(round_trip, {.preset = preset, .level = level}, 2000);
        fmt::print(" {} ({}){} |", trial.corrections, trial.rows_raised,
                   trial.converged && trial.pieces >= 2000 ? "" : " DID NOT CONVERGE");
      }
    }
    fmt::print("\n");
  }
  for (const char* rules : new_settings) {
    const Trial trial = run_trial(300ms, proto::rules_from(rules), 2000);
    fmt::print("300 ms, {}: {} in {} pieces{}\n", rules, trial.corrections, trial.pieces,
               trial.converged ? "" : " DID NOT CONVERGE");
  }
}

/// For a second opinion: both eliminations at each size, played out at random.
void print_brackets(std::uint64_t seed) {
  Random random(seed, 0);
  for (const proto::Format format :
       {proto::Format::single_elimination, proto::Format::double_elimination}) {
    for (int count = 2; count <= 64; ++count) {
      const server::Tournament played(
          test::played_out(test::started(format, count), [&](auto& record, const auto& due) {
            test::award(record, due, random.below(2) == 0 ? Seat::a : Seat::b);
          }));
      fmt::print("{}", proto::encode_server(server::report(played, {}, {})));
    }
  }
}

/// For a second opinion: a Swiss tournament of each size, played out at random.
void print_swiss(std::uint64_t seed) {
  Random random(seed, 0);
  for (int count = 2; count <= proto::max_entrants; ++count)
    fmt::print("{}", proto::encode_server(
                         server::report(test::swiss_with_troubles(count, random), {}, {})));
}

/// Goes on until `matches` have been played, or if that is 0, for `runs`.
int run_matches(std::uint64_t first_seed, std::uint64_t runs, int matches) {
  Report total;
  int failures = 0;
  std::uint64_t seed = first_seed;
  for (; matches > 0 ? total.matches < matches : seed < first_seed + runs; ++seed) {
    for (const Report& report : {simulate(seed), simulate_lobby(seed), simulate_tournament(seed),
                                 Report(simulate_club(seed))}) {
      for (const auto count : {&Report::matches, &Report::faults, &Report::pauses,
                               &Report::forfeits, &Report::removals, &Report::restarts})
        total.*count += report.*count;
      if (report.failure.empty()) continue;
      ++failures;
      fmt::print(stderr, "{}\n", report.failure);
    }
  }
  fmt::print(
      "{} runs, {} matches, {} faults, {} pauses, {} forfeits, {} removals, {} restarts: {} "
      "failed\n",
      seed - first_seed, total.matches, total.faults, total.pauses, total.forfeits, total.removals,
      total.restarts, failures);
  return failures == 0 ? 0 : 1;
}

int run_evenings(std::uint64_t first_seed, std::uint64_t count) {
  EveningReport total;
  int failures = 0;
  for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
    const EveningReport report = simulate_evening(seed);
    for (int EveningReport::* figure : std::initializer_list<int EveningReport::*>{
             &Report::matches, &Report::forfeits, &EveningReport::stalls, &EveningReport::sleeps,
             &EveningReport::reloads, &EveningReport::seats_given_way})
      total.*figure += report.*figure;
    if (report.failure.empty()) continue;
    ++failures;
    fmt::print(stderr, "{}\n", report.failure);
  }
  fmt::print(
      "{} evenings, {} matches, {} forfeits, {} stalls, {} sleeps, {} reloads, {} seats handed on: "
      "{} failed\n",
      count, total.matches, total.forfeits, total.stalls, total.sleeps, total.reloads,
      total.seats_given_way, failures);
  return failures == 0 ? 0 : 1;
}

int run(int argc, char** argv) {
  CLI::App app("Runs the real lobby and client core on a fake clock and network.");
  std::uint64_t seed = 1;
  std::uint64_t runs = 1000;
  int matches = 0;
  std::uint64_t evenings = 0;
  bool wants_table = false;
  app.add_option("--seed", seed, "The first run's")->capture_default_str();
  app.add_option("--runs", runs,
                 "Each is one match, one busy lobby, one tournament and a club's ten-week season")
      ->capture_default_str();
  app.add_option("--matches", matches, "Run until this many have been played, in place of --runs");
  app.add_option("--evenings", evenings,
                 "Play this many evenings on phones with bad Wi-Fi instead");
  app.add_flag("--latency-table", wants_table, "Count corrections at several round trips instead");
  const CLI::Option* brackets =
      app.add_flag("--brackets")->description("Print finished eliminations instead");
  const CLI::Option* swiss =
      app.add_flag("--swiss")->description("Print finished Swiss tournaments instead");
  CLI11_PARSE(app, argc, argv);
  if (swiss->count() > 0) {
    print_swiss(seed);
    return 0;
  }
  if (brackets->count() > 0) {
    print_brackets(seed);
    return 0;
  }
  if (evenings > 0) return run_evenings(seed, evenings);
  if (!wants_table) return run_matches(seed, runs, matches);
  print_latency_table();
  return 0;
}

}  // namespace
}  // namespace rowduel::sim

int main(int argc, char** argv) {
  try {
    return rowduel::sim::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "rowduel-sim: %s\n", error.what());
    return 1;
  }
}
