#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/piece.hpp"
#include "common/seat.hpp"

namespace rowduel {

constexpr int max_level = 20;
/// Long enough that a paced client hears of an attack before it can rise.
constexpr int min_garbage_delay = 30;
constexpr int max_queued_rows = 200;
constexpr int max_setup_pieces = 200;

enum class Preset : std::uint8_t { classic, modern, league };
enum class KickRule : std::uint8_t { srs, srs_plus };
/// Which pieces can spin.
enum class SpinRule : std::uint8_t { t, all };
enum class Randomizer : std::uint8_t { bag, uniform };

struct Handicap {
  /// Replaces the room's starting level.
  std::optional<int> level;
  /// The percentage of garbage that the seat receives.
  int garbage = 100;
  /// Its pieces fall slowly and wait longer to lock, and its level never rises.
  bool easy = false;

  bool operator==(const Handicap&) const = default;
};

using Handicaps = PerSeat<Handicap>;

/// The position that every round starts from.
struct Setup {
  std::vector<std::string> rows;
  std::vector<Kind> pieces;
  std::optional<Kind> hold;

  bool operator==(const Setup&) const = default;
};

/// A room's settings. The protocol checks their ranges; the engine relies on them. `objective_of`
/// says what kind of game they make.
struct Rules {
  /// Several defaults below follow from it, so change it with `set_preset`.
  Preset preset = Preset::classic;
  int players = 2;
  int goal = 0;
  int width = 10;
  int height = 20;
  int first_to = 2;
  int countdown = 3;
  int level = 1;
  int holes = 1;
  bool hold = true;
  Randomizer randomizer = Randomizer::bag;
  bool gravity = true;
  Handicaps handicap;
  std::optional<std::uint64_t> seed;
  std::optional<Setup> setup;
  /// Each round of a lead moves the handicap against the leader.
  bool keep_close = false;
  /// Seat b's own position, in place of `setup`.
  std::optional<Setup> setup_b;
  /// In seconds.
  int time = 0;
  /// Rows of garbage to clear.
  int dig = 0;
  bool race = false;
  KickRule kicks = preset == Preset::league ? KickRule::srs_plus : KickRule::srs;
  SpinRule spins = preset == Preset::league ? SpinRule::all : SpinRule::t;
  /// The most garbage rows that one lock raises.
  int garbage_cap = preset == Preset::classic ? max_queued_rows : 8;
  int garbage_delay = min_garbage_delay;
  /// The percentage chance that a row's holes are drawn afresh, within one attack.
  int messiness = preset == Preset::classic ? 100 : 0;

  /// Also gives every setting that depends on the preset its value there.
  void set_preset(Preset chosen) {
    const Rules usual{.preset = chosen};
    preset = chosen;
    kicks = usual.kicks;
    spins = usual.spins;
    garbage_cap = usual.garbage_cap;
    messiness = usual.messiness;
  }

  const std::optional<Setup>& setup_of(Seat seat) const {
    return seat == Seat::b && setup_b ? setup_b : setup;
  }
  bool is_easy(Seat seat) const { return handicap[seat].easy; }
  int starting_level(Seat seat) const {
    return is_easy(seat) ? 1 : handicap[seat].level.value_or(level);
  }

  /// A practice room earns no rating and no high score.
  bool is_practice() const {
    return !gravity || handicap != Handicaps{} || seed || setup || setup_b || keep_close;
  }

  bool operator==(const Rules&) const = default;
};

}  // namespace rowduel
