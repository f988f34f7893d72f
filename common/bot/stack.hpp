#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/bot/row_set.hpp"
#include "common/field.hpp"

namespace rowduel::bot {

/// A field as the search sees it: a word for each column, and no colours.
class Stack {
 public:
  explicit Stack(const Field& field);

  int width() const { return width_; }
  /// The visible rows that are left above any garbage that `raise` has added.
  int height() const { return height_; }
  RowSet column(int x) const { return columns_[x]; }
  /// As `column`, but the walls may be asked about too.
  RowSet solid(int x) const { return x >= 0 && x < width_ ? columns_[x] : ~RowSet{0}; }
  /// One more than the highest row that holds a cell.
  int top() const;
  std::uint64_t hash() const;

  /// Where a new piece appears, or nothing if both starting places are blocked.
  std::optional<Piece> spawn(Kind kind) const;
  /// Adds a piece that fits, removes the full rows, and returns how many there were.
  int place(const Piece& piece);
  /// Garbage rises. Its holes are not known, so it only takes away room: the top comes down.
  void raise(int rows);

 private:
  std::array<RowSet, max_width> columns_{};
  int width_;
  int height_;
};

}  // namespace rowduel::bot
