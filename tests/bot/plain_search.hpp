#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "common/bot/placements.hpp"
#include "common/random.hpp"

/// The yardstick for the bit-parallel generator: one position at a time, by the engine's own moves.
namespace rowduel::test {

std::vector<bot::Placement> plain_placements(const Field& field, const Piece& start,
                                             bot::Motion motion);

std::uint64_t plain_perft(const Field& field, std::span<const Kind> pieces);

/// Of any size, from nearly empty to over the top, and full of overhangs and caves.
Field random_field(Random& random);

struct Comparison {
  int placements = 0;
  int minis = 0;
  int full_spins = 0;
  /// Those that a straight drop does not reach.
  int tucked = 0;
  /// The first position on which the two searches differ, or empty.
  std::string difference;
};

/// Runs both searches for every kind, from where it appears and from a random place.
Comparison compare_on_random_fields(int fields, std::uint64_t seed);

}  // namespace rowduel::test
