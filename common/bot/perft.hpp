#pragma once

#include <cstdint>
#include <span>

#include "common/field.hpp"

namespace rowduel::bot {

/// The number of ways to place `pieces` in order, with no hold: a fingerprint of the movement
/// rules that other engines publish too.
std::uint64_t perft(const Field& field, std::span<const Kind> pieces);

}  // namespace rowduel::bot
