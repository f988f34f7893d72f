#include "common/movement.hpp"

#include <array>
#include <cstddef>

namespace rowduel {
namespace {

/// The Super Rotation System as offsets, by facing and try.
struct Kicks {
  std::size_t quarter_tries;
  std::size_t half_tries;
  std::array<std::array<Point, 5>, 4> offsets;

  Point offset(Facing facing, std::size_t attempt) const {
    return offsets[static_cast<std::size_t>(facing)][attempt];
  }
};

// clang-format off
constexpr Kicks usual_kicks{5, 6, {{
    {{{0, 0}, { 0, 0}, { 0,  0}, {0, 0}, { 0, 0}}},
    {{{0, 0}, { 1, 0}, { 1, -1}, {0, 2}, { 1, 2}}},
    {{{0, 0}, { 0, 0}, { 0,  0}, {0, 0}, { 0, 0}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}}};

constexpr Kicks i_kicks{5, 2, {{
    {{{ 0, 0}, {-1, 0}, { 2, 0}, {-1,  0}, { 2,  0}}},
    {{{-1, 0}, { 0, 0}, { 0, 0}, { 0,  1}, { 0, -2}}},
    {{{-1, 1}, { 1, 1}, {-2, 1}, { 1,  0}, {-2,  0}}},
    {{{ 0, 1}, { 0, 1}, { 0, 1}, { 0, -1}, { 0,  2}}}}}};

constexpr Kicks o_kicks{1, 1, {{{{{0, 0}}}, {{{0, -1}}}, {{{-1, -1}}}, {{{-1, 0}}}}}};

constexpr std::array<std::array<Point, 6>, 4> half_turn_tries{{
    {{{0, 0}, { 0,  1}, { 1,  1}, {-1,  1}, { 1, 0}, {-1, 0}}},
    {{{0, 0}, { 1,  0}, { 1,  2}, { 1,  1}, { 0, 2}, { 0, 1}}},
    {{{0, 0}, { 0, -1}, {-1, -1}, { 1, -1}, {-1, 0}, { 1, 0}}},
    {{{0, 0}, {-1,  0}, {-1,  2}, {-1,  1}, { 0, 2}, { 0, 1}}}}};
// clang-format on

const Kicks& kicks_of(Kind kind) {
  if (kind == Kind::i) return i_kicks;
  return kind == Kind::o ? o_kicks : usual_kicks;
}

std::optional<Move> turn(const Field& field, Piece piece, int clockwise_quarters) {
  const Kicks& kicks = kicks_of(piece.kind);
  const bool is_half = clockwise_quarters == 2;
  const Facing from = piece.facing;
  const Facing to = piece.facing = turned(from, clockwise_quarters);

  for (std::size_t i = 0; i < (is_half ? kicks.half_tries : kicks.quarter_tries); ++i) {
    const Point kick = is_half ? kicks.offset(from, 0) - kicks.offset(to, 0) +
                                     half_turn_tries[static_cast<std::size_t>(from)][i]
                               : kicks.offset(from, i) - kicks.offset(to, i);
    if (field.fits(piece.moved(kick))) {
      return Move{piece.moved(kick), !is_half && i == 4 ? Turn::fifth_try : Turn::plain};
    }
  }
  return std::nullopt;
}

std::optional<Move> shift(const Field& field, const Piece& piece, Point step) {
  if (!field.fits(piece.moved(step))) return std::nullopt;
  return Move{piece.moved(step)};
}

std::optional<Move> slide(const Field& field, const Piece& piece, Point step) {
  std::optional<Move> move = shift(field, piece, step);
  while (move && field.fits(move->piece.moved(step))) move->piece = move->piece.moved(step);
  return move;
}

}  // namespace

std::optional<Piece> spawn(const Field& field, Kind kind) {
  const Piece usual{kind, (field.width() - 1) / 2, field.height() - 1, Facing::north};
  for (const Piece& piece : {usual, usual.moved({0, 1})}) {
    if (field.fits(piece)) return piece;
  }
  return std::nullopt;
}

std::optional<Move> try_move(const Field& field, const Piece& piece, Action action) {
  switch (action) {
    case Action::left: return shift(field, piece, {-1, 0});
    case Action::right: return shift(field, piece, {1, 0});
    case Action::down: return shift(field, piece, {0, -1});
    case Action::far_left: return slide(field, piece, {-1, 0});
    case Action::far_right: return slide(field, piece, {1, 0});
    case Action::far_down:
    case Action::drop: return slide(field, piece, {0, -1});
    case Action::cw: return turn(field, piece, 1);
    case Action::flip: return turn(field, piece, 2);
    case Action::ccw: return turn(field, piece, 3);
    case Action::hold: break;
  }
  return std::nullopt;
}

Piece landing(const Field& field, const Piece& piece) {
  return slide(field, piece, {0, -1}).value_or(Move{piece}).piece;
}

}  // namespace rowduel
