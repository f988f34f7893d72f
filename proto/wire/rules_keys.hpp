#pragma once

#include <fmt/format.h>

#include "common/objective.hpp"
#include "proto/wire/object.hpp"

namespace rowduel::proto::wire {

inline constexpr auto presets = choice<Preset>("classic", "modern", "league");
inline constexpr auto kinds = choice<Kind>("I", "O", "T", "L", "J", "S", "Z");

inline constexpr auto preset_key =
    optional("preset", &Rules::preset, presets,
             "How clears become garbage and points. It gives `kicks`, `spins`, `garbage_cap` and "
             "`messiness` their defaults.");

constexpr auto rules_keys(UnknownKeys unknown) {
  const auto handicap =
      object(optional("level", &Handicap::level, Integer{1, max_level}, "Its own starting level."),
             sparse("garbage", &Handicap::garbage, Integer{0, 200},
                    "The percentage of garbage that it receives."),
             sparse("easy", &Handicap::easy, Boolean{}, "Slow pieces and a long lock delay."));
  const auto handicaps = object(sparse("a", &Handicaps::a, handicap.with(unknown), "Seat a's."),
                                sparse("b", &Handicaps::b, handicap.with(unknown), "Seat b's."));
  const auto setup = object(optional("rows", &Setup::rows, list_of(Row{}, max_height),
                                     "The starting stack, bottom first. No row may be full."),
                            optional("pieces", &Setup::pieces, Pieces{max_setup_pieces},
                                     "Dealt before the randomizer's."),
                            optional("hold", &Setup::hold, kinds, "Held at the start."));
  return object(
             preset_key,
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
             sparse("handicap", &Rules::handicap, handicaps.with(unknown), "By seat."),
             optional("seed", &Rules::seed, Integer{}, "Fixes the pieces and holes."),
             optional("setup", &Rules::setup, setup.with(unknown),
                      "The position that each round starts from."),
             optional("keep_close", &Rules::keep_close, Boolean{},
                      "A lead in rounds becomes a handicap."),
             optional("setup_b", &Rules::setup_b, setup.with(unknown),
                      "Seat b's, in place of `setup`."),
             optional("time", &Rules::time, Integer{0, max_time},
                      "Seconds until the round ends; 0 is none."),
             optional("dig", &Rules::dig, Integer{0, max_goal},
                      "Rows of garbage to clear; 0 is none."),
             optional("race", &Rules::race, Boolean{}, "Two players send no garbage, and race."),
             optional("kicks", &Rules::kicks, choice<KickRule>("srs", "srs_plus"),
                      "Where a turn may move a piece."),
             optional("spins", &Rules::spins, choice<SpinRule>("t", "all"),
                      "Which pieces can spin."),
             optional("garbage_cap", &Rules::garbage_cap, Integer{1, max_queued_rows},
                      "The most rows that one lock raises."),
             optional("garbage_delay", &Rules::garbage_delay,
                      Integer{min_garbage_delay, seconds(10)}, "Ticks until an attack is due."),
             optional("messiness", &Rules::messiness, Integer{0, 100},
                      "The percentage chance of new holes within an attack."))
      .with(unknown);
}

/// The rules' keys, with the checks that span several of them.
struct RulesCodec {
  decltype(rules_keys(UnknownKeys::ignored)) keys;

  void write(const Rules& rules, Writer& out) const { keys.write(rules, out); }
  Json schema(Form form, Json& definitions) const { return keys.schema(form, definitions); }

  void read(const Json& json, Rules& rules, Form form) const {
    try {
      // The preset comes first, since it fills in the settings that are left out.
      preset_key.read(json, rules, form);
      rules.set_preset(rules.preset);
      keys.read(json, rules, form);
      check(rules);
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
    expect(!rules.race || Target::of(rules) != Target{}, "race",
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
