#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/piece.hpp"
#include "common/seat.hpp"

namespace rowduel {

constexpr int max_level = 20;
/// The goal of the sprint that the menus offer.
constexpr int sprint_lines = 40;

enum class Preset : std::uint8_t { classic, modern };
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

  bool operator==(const Setup&) const = default;
};

/// A room's settings. The protocol checks their ranges; the engine relies on them.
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

  Handicap handicap_of(Seat seat) const {
    return handicap.value_or(Handicaps{})[seat].value_or(Handicap{});
  }
  bool is_easy(Seat seat) const { return handicap_of(seat).easy.value_or(false); }
  int starting_level(Seat seat) const {
    return is_easy(seat) ? 1 : handicap_of(seat).level.value_or(level);
  }
  int garbage_percent(Seat seat) const { return handicap_of(seat).garbage.value_or(100); }

  /// A practice room earns no rating and no high score.
  bool is_practice() const { return !gravity || handicap || seed || setup || keep_close == true; }

  bool operator==(const Rules&) const = default;
};

}  // namespace rowduel
