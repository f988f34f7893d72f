#include "client/terminal/picture.hpp"

#include <algorithm>

namespace rowduel::terminal {

Picture::Picture(int width, int height, bool has_colour)
    : width_(width), height_(height), has_colour_(has_colour), cells_(width * height) {}

Area Picture::middle(int width, int height) const {
  width = std::min(width, width_);
  height = std::min(height, height_);
  return {(width_ - width) / 2, (height_ - height) / 2, width, height};
}

void Picture::put(int x, int y, const Cell& cell) {
  const int end = x + cell.glyph.width;
  if (x < 0 || end > width_ || y < 0 || y >= height_) return;
  Cell* row = &cells_[y * width_];
  // Half of a wide glyph cannot be shown, and would shift the rest of its row.
  if (row[x].glyph.width == 0) row[x - 1].glyph = {};
  if (end < width_ && row[end].glyph.width == 0) row[end].glyph = {};
  row[x] = cell;
  if (cell.glyph.width == 2) row[x + 1] = {{.width = 0}, cell.style};
}

int Picture::write(int x, int y, std::string_view text, Style style) {
  for (const Glyph& glyph : glyphs_of(text)) {
    put(x, y, {glyph, style});
    x += glyph.width;
  }
  return x;
}

void Picture::centre(Area area, std::string_view text, Style style) {
  const std::string shown = fitted(text, area.width);
  write(area.x + (area.width - width_of(shown)) / 2, area.y, shown, style);
}

int Picture::centre_lines(Area area, std::string_view text, Style style) {
  for (const std::string& line : wrapped(text, area.width)) {
    centre(area, line, style);
    ++area.y;
  }
  return area.y;
}

void Picture::frame(Area area, Ink ink) {
  const auto draw_row = [&](int y, std::string_view characters) {
    const std::vector<Glyph> glyphs = glyphs_of(characters);
    put(area.x, y, {glyphs[0], {ink}});
    for (int x = area.x + 1; x < area.right() - 1; ++x) put(x, y, {glyphs[1], {ink}});
    put(area.right() - 1, y, {glyphs[2], {ink}});
  };
  draw_row(area.y, "┌─┐");
  for (int y = area.y + 1; y < area.bottom() - 1; ++y) draw_row(y, "│ │");
  draw_row(area.bottom() - 1, "└─┘");
}

}  // namespace rowduel::terminal
