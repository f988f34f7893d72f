#include "client/cli/arena_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace rowduel::client::cli {
namespace {

double per_piece(double total, const BotTally& tally) {
  return tally.pieces == 0 ? 0 : total / static_cast<double>(tally.pieces);
}

double in_milliseconds(std::chrono::nanoseconds time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

/// How the first of two bots fared. A draw counts as half a win.
struct Standing {
  Standing(std::span<const ArenaEntry> entries, int rounds)
      : draws(rounds - entries[0].tally.wins - entries[1].tally.wins),
        rate((entries[0].tally.wins + draws / 2.0) / rounds),
        interval(confidence_interval(rate * rounds, rounds)) {}

  int draws;
  double rate;
  Interval interval;
};

}  // namespace

std::string arena_text(std::span<const ArenaEntry> entries, int rounds) {
  std::string text = " WINS  TOP-OUTS    PIECES   PPS  ATTACK/PIECE  MS/MOVE  SLOWEST  BOT";
  for (const auto& [name, weights, pace, tally] : entries) {
    text += fmt::format("\n{:5}  {:8}  {:8}  {:4g}  {:12.3f}  {:7.2f}  {:7.1f}  {}", tally.wins,
                        tally.top_outs, tally.pieces, pace, per_piece(tally.attack, tally),
                        per_piece(in_milliseconds(tally.thought), tally),
                        in_milliseconds(tally.longest_thought), name);
  }
  for (const ArenaEntry& entry : entries) {
    if (entry.tally.forfeits == 0) continue;
    text += fmt::format("\nRounds that {} lost by suggesting no move that can be reached: {}",
                        entry.name, entry.tally.forfeits);
  }
  if (entries.size() == 1) return text;
  const Standing standing(entries, rounds);
  return text + fmt::format(
                    "\nWin rate of {}: {:.1f}% (95% confidence interval {:.1f}% to {:.1f}%) "
                    "in {} round{}, {} drawn",
                    entries[0].name, 100 * standing.rate, 100 * standing.interval.low,
                    100 * standing.interval.high, rounds, rounds == 1 ? "" : "s", standing.draws);
}

std::string arena_json(std::span<const ArenaEntry> entries, int rounds) {
  nlohmann::ordered_json report{{"rounds", rounds}};
  for (const auto& [name, weights, pace, tally] : entries) {
    nlohmann::ordered_json entry{{"name", name},
                                 {"pps", pace},
                                 {"wins", tally.wins},
                                 {"top_outs", tally.top_outs},
                                 {"forfeits", tally.forfeits},
                                 {"pieces", tally.pieces},
                                 {"lines", tally.lines},
                                 {"attack", tally.attack},
                                 {"attack_per_piece", per_piece(tally.attack, tally)},
                                 {"ms_per_move", per_piece(in_milliseconds(tally.thought), tally)},
                                 {"slowest_ms", in_milliseconds(tally.longest_thought)}};
    if (weights) {
      for (const auto& [key, member] : bot::named_weights) {
        entry["weights"][std::string(key)] = *weights.*member;
      }
    }
    report["bots"].push_back(std::move(entry));
  }
  if (entries.size() == 2) {
    const Standing standing(entries, rounds);
    report["draws"] = standing.draws;
    report["win_rate"] = standing.rate;
    report["interval"] = {standing.interval.low, standing.interval.high};
  }
  return report.dump();
}

}  // namespace rowduel::client::cli
