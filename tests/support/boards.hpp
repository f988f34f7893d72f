#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/round.hpp"

namespace rowduel::test {

using Rows = std::vector<std::string>;

inline std::vector<Kind> kinds_of(std::string_view letters) {
  std::vector<Kind> kinds;
  for (const char letter : letters) kinds.push_back(kind_from(letter).value());
  return kinds;
}

/// `rows` is bottom first.
inline Rules set_up(Rows rows, std::string_view pieces, Rules rules = {}) {
  rules.setup = Setup{std::move(rows), kinds_of(pieces)};
  return rules;
}

inline Field field_of(const Rows& rows) {
  Field field;
  field.set_rows(rows);
  return field;
}

inline void play(Round& round, Seat seat, const std::vector<Action>& actions) {
  for (const Action action : actions) round.apply(seat, action);
}

/// An I piece, dropped upright into the leftmost column.
inline const std::vector<Action> i_down_the_left{Action::cw, Action::far_left, Action::drop};

/// Rows that `i_down_the_left` clears.
inline Rows left_well(int depth) {
  Rows rows(depth, ".GGGGGGGGG");
  return rows;
}

}  // namespace rowduel::test
