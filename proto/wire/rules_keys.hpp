#pragma once

#include <fmt/format.h>

#include "proto/wire/object.hpp"

namespace rowduel::proto::wire {

inline constexpr auto presets = choice<Preset>("classic", "modern");

constexpr auto rules_keys(UnknownKeys unknown) {
  const auto handicap =
      object(optional("level", &Handicap::level, Integer{1, max_level}, "Its own starting level."),
             optional("garbage", &Handicap::garbage, Integer{0, 200},
                      "The percentage of garbage that it receives."),
             optional("easy", &Handicap::easy, Boolean{},
                      "Slow pieces and a long lock delay. Needs the feature `easy_play`."));
  const auto setup =
      object(optional("rows", &Setup::rows, list_of(Row{}, max_height),
                      "The starting stack, bottom first. No row may be full."),
             optional("pieces", &Setup::pieces, Pieces{200}, "Dealt before the randomizer's."));
  return object(
             optional("preset", &Rules::preset, presets, "How clears become garbage and points."),
             optional("players", &Rules::players, Integer{1, 2}, "1 is a solo game of one round."),
             optional("goal", &Rules::goal, Integer{0, 999},
                      "A solo game ends after this many lines; 0 is endless."),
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
                      "A lead in rounds becomes a handicap. Needs the feature `easy_play`."))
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
    if (!rules.setup) return;
    expect(std::ssize(rules.setup->rows) <= rules.height, "setup.rows",
           fmt::format("must have at most {} rows at this height", rules.height));
    for (const std::string& row : rules.setup->rows) {
      expect(std::ssize(row) == rules.width, "setup.rows",
             fmt::format("must each be {} cells wide", rules.width));
      expect(row.find('.') != std::string::npos, "setup.rows", "must not hold a full row");
    }
  }
};

// A misspelt rule must not be lost in silence, but a client must not refuse a newer server's.
inline constexpr RulesCodec requested_rules{
    rules_keys(UnknownKeys::refused).named("requested_rules")};
inline constexpr RulesCodec room_rules{rules_keys(UnknownKeys::ignored).named("rules")};

}  // namespace rowduel::proto::wire
