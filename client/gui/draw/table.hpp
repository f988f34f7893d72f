#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/gui/draw/canvas.hpp"

namespace rowduel::gui {

struct Table {
  struct Column {
    std::string heading;
    /// Its share of the width, against the others'.
    float share = 1;
    Align align = Align::left;
  };

  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
  std::optional<std::size_t> marked;
  float row_height = 34;

  float height() const { return (rows.size() + 1) * row_height; }
  /// Under the headings.
  Rect row_in(Rect area, std::size_t index) const {
    return {area.x, area.y + (index + 1) * row_height, area.w, row_height};
  }
  void draw(Canvas& canvas, Rect area) const;
};

}  // namespace rowduel::gui
