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
/// The most lines of a sprint, and the most rows of a dig.
constexpr int max_goal = 999;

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

/// A room's settings, which room_settings.def lists. The protocol checks their ranges, and the
/// engine relies on that. `objective_of` says what kind of game they make.
struct Rules {
#define ROOM_SETTING(type, name, usual, ...) type name = usual;
#include "common/room_settings.def"

  /// Also resets every setting whose default depends on the preset.
  void set_preset(Preset chosen);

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

  /// Leaves out the settings that are about one game, and cannot be a server's house rules.
  Rules for_the_house() const {
    Rules house = *this;
    house.players = Rules{}.players;
    house.handicap = {};
    house.seed = std::nullopt;
    house.setup = house.setup_b = std::nullopt;
    house.challenge = false;
    return house;
  }

  bool operator==(const Rules&) const = default;
};

/// The day's challenge is always played by these rules, so that a day's tries can be compared.
inline Rules challenge_rules() {
  return {.players = 1, .goal = 40, .challenge = true};
}

}  // namespace rowduel
