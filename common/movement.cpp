#include "common/movement.hpp"

#include <cstddef>

#include "common/kicks.hpp"

namespace rowduel {
namespace {

std::optional<Move> turn(const Field& field, Piece piece, int clockwise_quarters, KickRule rule) {
  const std::span<const Point> kicks = kicks_of(rule, piece.kind, piece.facing, clockwise_quarters);
  piece.facing = turned(piece.facing, clockwise_quarters);
  for (std::size_t i = 0; i < kicks.size(); ++i) {
    if (field.fits(piece.moved(kicks[i]))) {
      return Move{piece.moved(kicks[i]),
                  is_fifth_try(clockwise_quarters, i) ? Turn::fifth_try : Turn::plain};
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

std::optional<Move> try_move(const Field& field, const Piece& piece, Action action,
                             KickRule kicks) {
  switch (action) {
    case Action::left: return shift(field, piece, {-1, 0});
    case Action::right: return shift(field, piece, {1, 0});
    case Action::down: return shift(field, piece, {0, -1});
    case Action::far_left: return slide(field, piece, {-1, 0});
    case Action::far_right: return slide(field, piece, {1, 0});
    case Action::far_down:
    case Action::drop: return slide(field, piece, {0, -1});
    case Action::cw: return turn(field, piece, 1, kicks);
    case Action::flip: return turn(field, piece, 2, kicks);
    case Action::ccw: return turn(field, piece, 3, kicks);
    case Action::hold: break;
  }
  return std::nullopt;
}

Piece landing(const Field& field, const Piece& piece) {
  return slide(field, piece, {0, -1}).value_or(Move{piece}).piece;
}

}  // namespace rowduel
