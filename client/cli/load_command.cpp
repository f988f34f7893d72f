#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <memory>
#include <nlohmann/json.hpp>

#include "client/cli/destination.hpp"
#include "client/cli/number_checks.hpp"
#include "client/load/load.hpp"

namespace rowduel::client::cli {
namespace {

double percentile_ms(const std::vector<Time>& sorted, double share) {
  if (sorted.empty()) return 0;
  return static_cast<double>(
             sorted[static_cast<std::size_t>(share * (sorted.size() - 1))].count()) /
         1000;
}

void print_load_report(const LoadPlan& plan, LoadReport report, bool as_json) {
  std::ranges::sort(report.latencies);
  const auto ms = [&](double share) { return percentile_ms(report.latencies, share); };
  // Between rounds nobody sends inputs, so time in play is counted in inputs.
  const double match_seconds = static_cast<double>(report.inputs) / (2 * plan.inputs_per_second);
  const double traffic = report.bytes_to_players / std::max(1.0, 2 * match_seconds);
  const nlohmann::ordered_json errors(report.errors);
  if (as_json) {
    const nlohmann::ordered_json figures{{"inputs", report.inputs},
                                         {"match_seconds", match_seconds},
                                         {"matches_finished", report.matches_finished},
                                         {"player_bytes_per_second", std::llround(traffic)},
                                         {"spectator_bytes", report.bytes_to_spectators},
                                         {"p50_ms", ms(0.5)},
                                         {"p90_ms", ms(0.9)},
                                         {"p99_ms", ms(0.99)},
                                         {"max_ms", ms(1)},
                                         {"errors", errors}};
    return say(figures.dump());
  }
  say(fmt::format("{} inputs in {:.0f} match-seconds of play; {} matches finished", report.inputs,
                  match_seconds, report.matches_finished));
  say(fmt::format(
      "input to the opponent's update: p50 {:.2f} ms, p90 {:.2f}, p99 {:.2f}, most {:.2f}", ms(0.5),
      ms(0.9), ms(0.99), ms(1)));
  say(fmt::format("to each player, in play: {:.0f} bytes a second", traffic));
  say(errors.empty() ? "no errors" : "errors: " + errors.dump());
}

}  // namespace

void add_load_command(CLI::App& app) {
  const auto destination = std::make_shared<Destination>(Destination{.name = "Load player"});
  const auto plan = std::make_shared<LoadPlan>();
  const auto seconds = std::make_shared<int>(10);
  CLI::App& load = *app.add_subcommand(
      "load", "Drive many matches on a server of yours, and report the latency");
  add_destination(load, *destination, nullptr);
  const auto add_count = [&](const char* flag, int& value, int min, int max, const char* help) {
    load.add_option(flag, value, help)
        ->transform(whole_number_from(min, max))
        ->capture_default_str();
  };
  add_count("--matches", plan->matches, 1, 20'000, "Two connections each");
  add_count("--spectators", plan->spectators, 0, 20'000, "All on the first match");
  add_count("--grids", plan->grids, 0, 20'000, "Streams of the grid of matches");
  add_count("--rate", plan->inputs_per_second, 1, 200, "Inputs a second from each player");
  add_count("--seconds", *seconds, 1, 1'000'000, "How long to measure");
  load.add_flag("--paced", plan->paced, "Stamp the inputs, as the window does");
  load.add_flag("--web-socket", plan->uses_web_socket, "As browsers do; give the page's port");
  load.add_flag("--churn", plan->churns, "Hang up after each match, and connect again");
  const CLI::Option* json = load.add_flag("--json")->description("Print one JSON object");
  load.callback([=] {
    plan->address = address_of(*destination);
    if (plan->address.is_https)
      throw std::runtime_error("load has no TLS: give the server's own address, without https://");
    plan->name = destination->name;
    plan->password = destination->password;
    plan->duration = std::chrono::seconds(*seconds);
    const LoadReport report = run_load(*plan, [] { std::fputs("measuring\n", stderr); });
    print_load_report(*plan, report, json->count() > 0);
    if (report.errors.contains("server_full")) {
      throw std::runtime_error(
          "the server was full: start it with --max-connections-per-address 0");
    }
    if (!report.errors.empty()) throw std::runtime_error("there were errors");
  });
}

}  // namespace rowduel::client::cli
