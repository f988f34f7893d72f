#pragma once

#include <cstdint>

#include "common/bot/weights.hpp"

namespace rowduel::bot {

/// A style is what a bot likes to do, beyond what wins.
enum class Style : std::uint8_t { all_round, digs, fours, combos };

/// Returns the weights, changed to favour that style.
constexpr Weights in_style(Weights weights, Style style) {
  if (style == Style::all_round) return weights;
  if (style == Style::digs) {
    weights.hole *= 2;
    weights.broken_row *= 2;
    weights.cover *= 5;
    weights.height *= 3;
    weights.well_row = weights.burn = weights.burnt_row = 0;
    return weights;
  }
  // The other two save rows up for later, which is safe only on a clean stack that stays low
  // enough.
  weights.empty_slot = weights.single_slot = weights.double_slot = weights.triple_slot = 0;
  weights.wasted_t = 0;
  weights.burnt_row = -100;
  if (style == Style::fours) {
    weights.hole = weights.broken_row = -400;
    weights.cover = -40;
    weights.danger = -30;
    weights.well_row = 140;
    weights.burn = -250;
    weights.four = 1200;
    weights.spare_i = 200;
  } else {
    weights.hole = weights.broken_row = -300;
    weights.danger = -25;
    weights.combo = 700;
    weights.burn = -400;
    weights.four = -500;
  }
  return weights;
}

}  // namespace rowduel::bot
