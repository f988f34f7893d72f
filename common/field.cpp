#include "common/field.hpp"

namespace rowduel {

Tile Field::at(Point cell) const {
  if (!contains(cell) || !is_solid(cell)) return Tile::empty;
  return static_cast<Tile>(tiles_[cell.y] >> (4 * cell.x) & 0xF);
}

int Field::stack_height() const {
  int top = ceiling();
  while (top > 0 && row(top - 1) == 0) --top;
  return top;
}

int Field::garbage_rows() const {
  int count = 0;
  for (int y = stack_height() - 1; y >= 0; --y) {
    int x = 0;
    while (x < width_ && at({x, y}) != Tile::garbage) ++x;
    count += x < width_ ? 1 : 0;
  }
  return count;
}

void Field::fill(Point cell, Tile tile) {
  if (is_solid(cell)) return;
  filled_[cell.y] |= static_cast<Columns>(1U << cell.x);
  tiles_[cell.y] |= static_cast<std::uint64_t>(tile) << (4 * cell.x);
}

void Field::place(const Piece& piece) {
  for (const Point cell : piece.cells()) fill(cell, tile_of(piece.kind));
}

std::vector<int> Field::remove_full_rows() {
  std::vector<int> removed;
  const int top = stack_height();
  int kept = 0;
  for (int y = 0; y < top; ++y) {
    if (row(y) == full_row()) {
      removed.push_back(y);
      continue;
    }
    filled_[kept] = filled_[y];
    tiles_[kept] = tiles_[y];
    ++kept;
  }
  std::fill(filled_.begin() + kept, filled_.begin() + top, 0);
  std::fill(tiles_.begin() + kept, tiles_.begin() + top, 0);
  return removed;
}

bool Field::raise(Columns holes) {
  if (stack_height() == ceiling()) return false;
  std::shift_right(filled_.begin(), filled_.end(), 1);
  std::shift_right(tiles_.begin(), tiles_.end(), 1);
  filled_[0] = 0;
  tiles_[0] = 0;
  for (int x = 0; x < width_; ++x) {
    if ((holes >> x & 1) == 0) fill({x, 0}, Tile::garbage);
  }
  return true;
}

std::vector<std::string> Field::to_rows() const {
  std::vector<std::string> rows(stack_height());
  for (int y = 0; std::string & text : rows) {
    for (int x = 0; x < width_; ++x) text += tile_letters[static_cast<std::size_t>(at({x, y}))];
    ++y;
  }
  return rows;
}

void Field::set_rows(std::span<const std::string> rows) {
  *this = Field(width_, height_);
  for (int y = 0; const std::string& text : rows) {
    for (int x = 0; const char letter : text) {
      const std::size_t tile = tile_letters.find(letter);
      if (tile < static_cast<std::size_t>(Tile::empty)) fill({x, y}, static_cast<Tile>(tile));
      ++x;
    }
    ++y;
  }
}

}  // namespace rowduel
