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
  std::optional<int> garbage;
  /// Its pieces fall slowly and wait longer to lock, and its level never rises.
  std::optional<bool> easy;

  bool operator==(const Handicap&) const = default;
};

using Handicaps = PerSeat<std::optional<Handicap>>;

/// The position that every round starts from.
struct Setup {
  std::vector<std::string> rows;
  std::vector<Kind> pieces;
  std::optional<Kind> hold;

  bool operator==(const Setup&) const = default;
};

/// A room's settings. The protocol checks their ranges; the engine relies on them. Those added
/// since the first release are optional, so that a game without them never mentions them.
struct Rules {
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
  std::optional<Handicaps> handicap;
  std::optional<std::uint64_t> seed;
  std::optional<Setup> setup;
  /// Each round of a lead moves the handicap against the leader.
  std::optional<bool> keep_close;
  /// Seat b's own position, in place of `setup`.
  std::optional<Setup> setup_b;
  /// In seconds.
  std::optional<int> time;
  /// Rows of garbage to clear.
  std::optional<int> dig;
  std::optional<bool> race;
  std::optional<KickRule> kicks;
  std::optional<SpinRule> spins;
  std::optional<int> garbage_cap;
  std::optional<int> garbage_delay;
  std::optional<int> messiness;

  const std::optional<Setup>& setup_of(Seat seat) const {
    return seat == Seat::b && setup_b ? setup_b : setup;
  }
  KickRule kick_rule() const {
    return kicks.value_or(preset == Preset::league ? KickRule::srs_plus : KickRule::srs);
  }
  SpinRule spin_rule() const {
    return spins.value_or(preset == Preset::league ? SpinRule::all : SpinRule::t);
  }
  /// The most garbage rows that one lock raises.
  int rise_cap() const {
    return garbage_cap.value_or(preset == Preset::classic ? max_queued_rows : 8);
  }
  /// The percentage chance that a row's holes are drawn afresh, within one attack.
  int mess_percent() const { return messiness.value_or(preset == Preset::classic ? 100 : 0); }
  int attack_delay() const { return garbage_delay.value_or(min_garbage_delay); }

  /// Two players who send each other garbage.
  bool is_battle() const { return players == 2 && race != true; }
  /// The game is about how soon `goal` or `dig` is reached.
  bool ranks_by_time() const { return !is_battle() && !(time > 0) && (goal > 0 || dig > 0); }
  /// Lines, rows or a time limit end it.
  bool has_target() const { return ranks_by_time() || time > 0; }

  Handicap handicap_of(Seat seat) const {
    return handicap.value_or(Handicaps{})[seat].value_or(Handicap{});
  }
  bool is_easy(Seat seat) const { return handicap_of(seat).easy.value_or(false); }
  int starting_level(Seat seat) const {
    return is_easy(seat) ? 1 : handicap_of(seat).level.value_or(level);
  }
  int garbage_percent(Seat seat) const { return handicap_of(seat).garbage.value_or(100); }

  /// A practice room earns no rating and no high score.
  bool is_practice() const {
    return !gravity || handicap || seed || setup || setup_b || keep_close == true;
  }

  bool operator==(const Rules&) const = default;
};

}  // namespace rowduel
