#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "tests/sim/latency_trial.hpp"
#include "tests/sim/simulation.hpp"

namespace rowduel::sim {
namespace {

void print_latency_table() {
  fmt::print("Corrections in 2,000 pieces (and garbage rows raised)\n");
  fmt::print("| Round trip | classic, level 1 | classic, 15 | modern, 1 | modern, 15 |\n");
  for (const auto round_trip : {0ms, 50ms, 150ms, 300ms, 1000ms}) {
    fmt::print("| {} ms |", round_trip.count());
    for (const Preset preset : {Preset::classic, Preset::modern}) {
      for (const int level : {1, 15}) {
        const Trial trial = run_trial(round_trip, preset, level, 2000);
        fmt::print(" {} ({}){} |", trial.corrections, trial.rows_raised,
                   trial.converged && trial.pieces >= 2000 ? "" : " DID NOT CONVERGE");
      }
    }
    fmt::print("\n");
  }
}

int run_matches(std::uint64_t first_seed, std::uint64_t runs) {
  Report total;
  int failures = 0;
  for (std::uint64_t seed = first_seed; seed < first_seed + runs; ++seed) {
    for (const Report& report : {simulate(seed), simulate_lobby(seed)}) {
      total.faults += report.faults;
      total.pauses += report.pauses;
      total.forfeits += report.forfeits;
      total.removals += report.removals;
      if (report.failure.empty()) continue;
      ++failures;
      fmt::print("{}\n", report.failure);
    }
  }
  fmt::print("{} runs, {} faults, {} pauses, {} forfeits, {} removals: {} failed\n", runs,
             total.faults, total.pauses, total.forfeits, total.removals, failures);
  return failures == 0 ? 0 : 1;
}

int run(int argc, char** argv) {
  CLI::App app("Runs the real lobby and client core on a fake clock and network.");
  std::uint64_t seed = 1;
  std::uint64_t runs = 1000;
  bool wants_table = false;
  app.add_option("--seed", seed, "The first run's")->capture_default_str();
  app.add_option("--runs", runs, "Each is one match and one busy lobby")->capture_default_str();
  app.add_flag("--latency-table", wants_table, "Count corrections at several round trips instead");
  CLI11_PARSE(app, argc, argv);
  if (!wants_table) return run_matches(seed, runs);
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
