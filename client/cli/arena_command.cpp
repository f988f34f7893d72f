#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "client/bot/bot_arena.hpp"
#include "client/bot/levels.hpp"
#include "client/bot/recipe.hpp"
#include "client/bot/tbp/tbp_chooser.hpp"
#include "client/cli/bot_options.hpp"
#include "client/cli/number_checks.hpp"
#include "client/cli/progress_bar.hpp"
#include "common/bot/rivals.hpp"
#include "proto/codec.hpp"

namespace rowduel::client::cli {
namespace {

constexpr double arena_pace = 2;

struct ArenaOptions {
  std::vector<std::string> bots;
  std::string rules = "{}";
  std::optional<Preset> preset;
  std::optional<int> rounds;
  int piece_limit = 5000;
  std::optional<std::uint64_t> seed;
  std::optional<double> pieces_per_second;
  bool keeps_own_pace = false;
  int tbp_thinking_ms = 20;
  Time tbp_timeout = tbp::Timeouts().answer;
  bool as_json = false;
};

struct ArenaEntry {
  /// The name is safe to print.
  std::string name;
  /// Only our own bot has weights.
  std::optional<bot::Weights> weights;
  double pieces_per_second = 0;
  BotTally tally;
};

double per_piece(double total, const BotTally& tally) {
  return tally.pieces == 0 ? 0 : total / static_cast<double>(tally.pieces);
}

double in_milliseconds(std::chrono::nanoseconds time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

/// Says how the first of two bots did. A draw counts as half a win.
struct DuelScore {
  DuelScore(std::span<const ArenaEntry> entries, int rounds)
      : draws(rounds - entries[0].tally.wins - entries[1].tally.wins),
        rate((entries[0].tally.wins + draws / 2.0) / rounds),
        interval(confidence_interval(rate * rounds, rounds)) {}

  int draws;
  double rate;
  Interval interval;
};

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
  const DuelScore standing(entries, rounds);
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
                                 {"fours", tally.clears.fours},
                                 {"combo_clears", tally.clears.combo_clears},
                                 {"garbage_cleared", tally.clears.garbage_cleared},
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
    const DuelScore standing(entries, rounds);
    report["draws"] = standing.draws;
    report["win_rate"] = standing.rate;
    report["interval"] = {standing.interval.low, standing.interval.high};
  }
  return report.dump();
}

/// Makes the chooser that `text` names, and fills in what the report says of it.
std::unique_ptr<MoveChooser> enter_bot(std::string_view text, const ArenaOptions& options,
                                       const Rules& rules, std::uint64_t seed, ArenaEntry& entry) {
  entry.pieces_per_second = options.pieces_per_second.value_or(arena_pace);
  if (constexpr std::string_view prefix = "tbp:"; text.starts_with(prefix)) {
    auto chooser = std::make_unique<tbp::TbpChooser>(
        std::string(text.substr(prefix.size())), rules,
        tbp::Timeouts{options.tbp_thinking_ms * 1ms, options.tbp_timeout});
    entry.name = chooser->name();
    return chooser;
  }
  const BotSpec recipe = read_bot_spec(text, rules.preset);
  entry.name = bot::level_of_rival(text) ? std::string(text) : fmt::format("level {}", text);
  entry.weights = recipe.weights;
  if (options.keeps_own_pace) entry.pieces_per_second = pace_of_bot_level(recipe.level);
  return std::make_unique<SearchChooser>(recipe.skill, seed, recipe.weights);
}

/// `round.number` is left at the first round that was not finished.
void play_rounds(ArenaRound& round, int rounds, std::span<Contender> contenders) {
  ProgressBar bar;
  const bool is_duel = contenders.size() == 2;
  for (round.number = 1; round.number <= rounds; ++round.number) {
    std::string note = fmt::format("round {} of {}", round.number, rounds);
    if (is_duel)
      note += fmt::format(", {} to {}", contenders[0].tally.wins, contenders[1].tally.wins);
    play_arena_round(round, contenders, [&](int pieces) {
      // A duel's length is not known in advance.
      const double part = is_duel ? 0 : static_cast<double>(pieces) / round.piece_limit;
      bar.show((round.number - 1 + part) / rounds, note);
    });
  }
}

void run_arena(const ArenaOptions& options) {
  ArenaRound round{.rules = proto::rules_from(options.rules, options.preset),
                   .piece_limit = options.piece_limit};
  round.seed = options.seed.value_or(round.rules.seed.value_or(1));

  std::vector<ArenaEntry> entries;
  std::vector<Contender> contenders;
  for (const std::string& text : options.bots) {
    const std::uint64_t own_seed = 2 * round.seed + entries.size();
    ArenaEntry& entry = entries.emplace_back();
    std::unique_ptr<MoveChooser> chooser = enter_bot(text, options, round.rules, own_seed, entry);
    contenders.push_back({std::move(chooser), entry.pieces_per_second});
  }

  const int rounds = options.rounds.value_or(contenders.size() == 2 ? 200 : 1);
  const auto report = [&] {
    const int played = round.number - 1;
    for (std::size_t i = 0; i < entries.size(); ++i) entries[i].tally = contenders[i].tally;
    if (played > 0)
      say(options.as_json ? arena_json(entries, played) : arena_text(entries, played));
  };
  try {
    play_rounds(round, rounds, contenders);
  } catch (const std::runtime_error&) {
    report();  // A bot that crashes does not take the finished rounds with it.
    throw;
  }
  report();
}

}  // namespace

void add_arena_command(CLI::App& app) {
  const auto options = std::make_shared<ArenaOptions>();
  CLI::App& command =
      *app.add_subcommand("arena", "Play two bots, or one alone, faster than real time");
  command
      .add_option(
          "BOTS", options->bots,
          "Each a level (7), a rival (Tower-7), one with changes (7:depth=2) or tbp:COMMAND")
      ->required()
      ->expected(1, 2);
  add_preset_option(command, options->preset, "In place of the one in --rules (default: classic)");
  command.add_option("--rules", options->rules, "Room settings, as JSON");
  command.add_option("--rounds", options->rounds, "How many (default: 200, or 1 for a bot alone)")
      ->transform(whole_number_from(1, 1'000'000));
  command.add_option("--pieces", options->piece_limit, "A round is drawn after this many each")
      ->transform(whole_number_from(1, 1'000'000))
      ->capture_default_str();
  command
      .add_option("--seed", options->seed, "Fixes pieces, holes and our bot's errors (default: 1)")
      ->transform(whole_number_from(0, proto::max_integer));
  add_pace_option(command, options->pieces_per_second, "Pieces a second, for both (default: 2)");
  command.add_flag("--own-pace", options->keeps_own_pace,
                   "Each level plays at its own pace instead");
  command
      .add_option("--tbp-think", options->tbp_thinking_ms,
                  "Milliseconds that a TBP bot gets a move")
      ->transform(whole_number_from(0, 60'000))
      ->capture_default_str();
  add_tbp_timeout_option(command, options->tbp_timeout);
  command.add_flag("--json", options->as_json, "Print the result as JSON");
  command.callback([=] { run_arena(*options); });
}

}  // namespace rowduel::client::cli
