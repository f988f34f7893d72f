#pragma once

#include <fmt/format.h>

#include "proto/wire/object.hpp"

namespace rowduel::proto::wire {

inline constexpr auto presets = choice<Preset>("classic", "modern", "league");
inline constexpr auto kinds = choice<Kind>("I", "O", "T", "L", "J", "S", "Z");

constexpr auto rules_keys(UnknownKeys unknown) {
  const auto handicap =
      object(optional("level", &Handicap::level, Integer{1, max_level}, "Its own starting level."),
             optional("garbage", &Handicap::garbage, Integer{0, 200},
                      "The percentage of garbage that it receives."),
             optional("easy", &Handicap::easy, Boolean{},
                      "Slow pieces and a long lock delay. Needs the feature `easy_play`."));
  const auto setup = object(
      optional("rows", &Setup::rows, list_of(Row{}, max_height),
               "The starting stack, bottom first. No row may be full."),
      optional("pieces", &Setup::pieces, Pieces{max_setup_pieces},
               "Dealt before the randomizer's."),
      optional("hold", &Setup::hold, kinds, "Held at the start. Needs the feature `positions`."));
  return object(
             optional("preset", &Rules::preset, presets,
                      "How clears become garbage and points. `league` needs that feature."),
             optional("players", &Rules::players, Integer{1, 2}, "1 is a solo game of one round."),
             optional("goal", &Rules::goal, Integer{0, max_goal},
                      "A solo game or a race ends after this many lines; 0 is endless."),
             optional("width", &Rules::width, Integer{min_width, max_width}, "In cells."),
             optional("height", &Rules::height, Integer{min_height, max_height}, "Visible rows."),
             optional("first_to", &Rules::first_to, Integer{1, 99},
                      "Round wins that take the match."),
             optional("countdown", &Rules::countdown, Integer{0, 10}, "Seconds before a round."),
             optional("level", &Rules::level, Integer{1, max_level}, "The starting level."),
             optional("holes", &Rules::holes, Integer{1, max_width - 1},
                      "Holes in a garbage row; fewer than the width."),
             optional("hold", &Rules::hold, Boolean{}, "Whether hold may be used."),
             optional("randomizer", &Rules::randomizer, choice<Randomizer>("bag", "uniform"),
                      "Shuffled sets of seven, or independent draws."),
             optional("gravity", &Rules::gravity, Boolean{},
                      "If false, pieces neither fall nor lock until dropped."),
             optional("handicap", &Rules::handicap,
                      per_seat<Handicap>(handicap.with(unknown)).with(unknown), "By seat."),
             optional("seed", &Rules::seed, Integer{}, "Fixes the pieces and holes."),
             optional("setup", &Rules::setup, setup.with(unknown),
                      "The position that each round starts from."),
             optional("keep_close", &Rules::keep_close, Boolean{},
                      "A lead in rounds becomes a handicap. Needs the feature `easy_play`."),
             optional("setup_b", &Rules::setup_b, setup.with(unknown),
                      "Seat b's, in place of `setup`. Needs the feature `positions`."),
             optional("time", &Rules::time, Integer{0, max_time},
                      "Seconds until the round ends; 0 is none. Needs the feature `modes`."),
             optional("dig", &Rules::dig, Integer{0, max_goal},
                      "Rows of garbage to clear; 0 is none. Needs the feature `modes`."),
             optional("race", &Rules::race, Boolean{},
                      "Two players send no garbage, and race. Needs the feature `modes`."),
             optional("kicks", &Rules::kicks, choice<KickRule>("srs", "srs_plus"),
                      "Where a turn may move a piece. Needs the feature `league`."),
             optional("spins", &Rules::spins, choice<SpinRule>("t", "all"),
                      "Which pieces can spin. Needs the feature `league`."),
             optional("garbage_cap", &Rules::garbage_cap, Integer{1, max_queued_rows},
                      "The most rows that one lock raises. Needs the feature `league`."),
             optional("garbage_delay", &Rules::garbage_delay,
                      Integer{min_garbage_delay, seconds(10)},
                      "Ticks until an attack is due. Needs the feature `league`."),
             optional("messiness", &Rules::messiness, Integer{0, 100},
                      "The percentage chance of new holes within an attack. Needs the feature "
                      "`league`."))
      .with(unknown);
}

/// The rules' keys, with the checks that span several of them.
struct RulesCodec {
  decltype(rules_keys(UnknownKeys::ignored)) keys;

  void write(const Rules& rules, Writer& out) const { keys.write(rules, out); }
  Json schema(Form form, Json& definitions) const { return keys.schema(form, definitions); }

  void read(const Json& json, Rules& rules, Form form) const {
    try {
      keys.read(json, rules, form);
      check(rules);
      // So that whoever is told the rules need not know what this preset implies.
      if (rules.preset == Preset::league) {
        rules.kicks = rules.kick_rule();
        rules.spins = rules.spin_rule();
      }
    } catch (BadValue& bad) {
      bad.set_code(ErrorCode::bad_rules);
      throw;
    }
  }

  static void check(const Rules& rules) {
    const auto expect = [](bool holds, const char* key, const std::string& problem) {
      if (!holds) throw BadValue(problem, ErrorCode::bad_rules, key);
    };
    expect(rules.holes < rules.width, "holes",
           fmt::format("must be a whole number from 1 to {} at this width", rules.width - 1));
    expect(rules.race != true || rules.goal > 0 || rules.dig > 0 || rules.time > 0, "race",
           "needs a `goal`, `dig` or `time` to race to");
    for (const auto& [setup, key] :
         {std::pair(&rules.setup, "setup.rows"), {&rules.setup_b, "setup_b.rows"}}) {
      if (!*setup) continue;
      expect(std::ssize((*setup)->rows) <= rules.height, key,
             fmt::format("must have at most {} rows at this height", rules.height));
      for (const std::string& row : (*setup)->rows) {
        expect(std::ssize(row) == rules.width, key,
               fmt::format("must each be {} cells wide", rules.width));
        expect(row.find('.') != std::string::npos, key, "must not hold a full row");
      }
    }
  }
};

// A misspelt rule must not be lost in silence, but a client must not refuse a newer server's.
inline constexpr RulesCodec requested_rules{
    rules_keys(UnknownKeys::refused).named("requested_rules")};
inline constexpr RulesCodec room_rules{rules_keys(UnknownKeys::ignored).named("rules")};

}  // namespace rowduel::proto::wire
