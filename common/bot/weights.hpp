#pragma once

#include <array>
#include <string_view>

#include "common/objective.hpp"

namespace rowduel::bot {

/// What the bot likes, in points: more is better.
struct Weights {
  // What a position is worth.

  /// Each row of the highest column, with the garbage that waits.
  int height = 0;
  /// The square of how far that reaches into the top ten rows.
  int danger = 0;
  /// Each empty cell with a filled one somewhere above it.
  int hole = 0;
  /// Each of those that is open to the side, in addition.
  int overhang = 0;
  /// Each row that has a hole.
  int broken_row = 0;
  /// Each filled cell in the few rows above a column's highest hole.
  int cover = 0;
  /// Each change between filled and empty along a row.
  int row_change = 0;
  /// Each row of difference between neighbouring columns, the well aside.
  int bump = 0;
  /// The square of each such difference.
  int cliff = 0;
  /// Each row, up to four, that lacks only the cell in the lowest column.
  int well_row = 0;
  /// Each column, up to three, between that well and the nearer wall.
  int inner_well = 0;
  /// A slot for a T-spin that would clear no row yet.
  int empty_slot = 0;
  /// One that would clear one row.
  int single_slot = 0;
  /// One that would clear two.
  int double_slot = 0;
  /// One that would clear three.
  int triple_slot = 0;
  /// The next four or spin would earn the bonus.
  int back_to_back = 0;
  /// A T in hold.
  int spare_t = 0;
  /// An I in hold.
  int spare_i = 0;

  // What a move earns.

  /// Each row of attack.
  int attack = 0;
  /// A clear that is neither a four nor a spin.
  int burn = 0;
  /// Each row of such a clear.
  int burnt_row = 0;
  /// A clear of four rows.
  int four = 0;
  /// A full T-spin that clears one row.
  int spin_single = 0;
  /// A mini T-spin that clears.
  int mini = 0;
  /// A T that is placed with no spin clear.
  int wasted_t = 0;
  /// Each step of the combo that a clear continues.
  int combo = 0;
  /// Each row beneath the piece as it locks.
  int landing = 0;

  /// The percentage of each step's score that later steps keep, so sooner is better.
  int haste = 0;
};

struct NamedWeight {
  std::string_view name;
  int Weights::* member;
};

inline constexpr auto named_weights = std::to_array<NamedWeight>({
    {"height", &Weights::height},
    {"danger", &Weights::danger},
    {"hole", &Weights::hole},
    {"overhang", &Weights::overhang},
    {"broken_row", &Weights::broken_row},
    {"cover", &Weights::cover},
    {"row_change", &Weights::row_change},
    {"bump", &Weights::bump},
    {"cliff", &Weights::cliff},
    {"well_row", &Weights::well_row},
    {"inner_well", &Weights::inner_well},
    {"empty_slot", &Weights::empty_slot},
    {"single_slot", &Weights::single_slot},
    {"double_slot", &Weights::double_slot},
    {"triple_slot", &Weights::triple_slot},
    {"back_to_back", &Weights::back_to_back},
    {"spare_t", &Weights::spare_t},
    {"spare_i", &Weights::spare_i},
    {"attack", &Weights::attack},
    {"burn", &Weights::burn},
    {"burnt_row", &Weights::burnt_row},
    {"four", &Weights::four},
    {"spin_single", &Weights::spin_single},
    {"mini", &Weights::mini},
    {"wasted_t", &Weights::wasted_t},
    {"combo", &Weights::combo},
    {"landing", &Weights::landing},
    {"haste", &Weights::haste},
});
static_assert(sizeof(Weights) == named_weights.size() * sizeof(int), "Each weight needs a name.");

/// Keeps every score far inside an int.
constexpr int max_weight = 2000;

// tests/bench/tune_weights.py prints these.

/// Every row cleared is a row sent, and nothing cancels: stay low and clean, and dig.
inline constexpr Weights classic_weights{
    .height = -29,
    .danger = -4,
    .hole = -136,
    .overhang = 50,
    .broken_row = -254,
    .cover = -19,
    .row_change = -75,
    .bump = -21,
    .cliff = -5,
    .well_row = 16,
    .inner_well = 1,
    .spare_t = 13,
    .spare_i = 20,
    .attack = 109,
    .burn = -29,
    .burnt_row = -9,
    .four = 24,
    .landing = -4,
    .haste = 4,
};

/// Only fours and spins pay well, and best in an unbroken run.
inline constexpr Weights modern_weights{
    .height = -26,
    .danger = -22,
    .hole = -122,
    .overhang = 65,
    .broken_row = -122,
    .cover = -18,
    .row_change = -37,
    .bump = -13,
    .cliff = -4,
    .well_row = 45,
    .inner_well = 19,
    .empty_slot = 86,
    .single_slot = 246,
    .double_slot = 390,
    .triple_slot = 497,
    .back_to_back = 151,
    .spare_t = 48,
    .spare_i = 38,
    .attack = 171,
    .burn = -95,
    .burnt_row = -61,
    .four = -50,
    .spin_single = -141,
    .mini = -139,
    .wasted_t = -184,
    .combo = 13,
    .haste = 3,
};

constexpr const Weights& weights_for(Preset preset) {
  return preset == Preset::classic ? classic_weights : modern_weights;
}

/// Against the clock any line will do, whatever the preset.
inline const Weights& weights_for(const Rules& rules) {
  return weights_for(objective_of(rules).ranks_by_time() ? Preset::classic : rules.preset);
}

}  // namespace rowduel::bot
