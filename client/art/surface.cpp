#include "client/art/surface.hpp"

#include <cmath>

#include "client/art/tile_art.hpp"

namespace rowduel::art {

void Surface::set_size(Vec pixels, float scale) {
  scale_ = scale;
  bounds_ = {0, 0, pixels.x / scale, pixels.y / scale};
}

float Surface::whole_pixels(float length) const {
  return std::max(1.F, std::floor(length * scale_)) / scale_;
}

Rect Surface::to_pixels(Rect rect) const {
  // Off the halfway mark, where rounding errors would send neighbours different ways.
  const auto snap = [this](float units) { return std::floor(units * scale_ + 0.47F); };
  return {snap(rect.x), snap(rect.y), snap(rect.right()) - snap(rect.x),
          snap(rect.bottom()) - snap(rect.y)};
}

void Surface::tile(Vec corner, float size, Tile tile, Colour tint) {
  if (tile != Tile::empty) strip_slot(corner, size, static_cast<int>(tile), tint);
}

void Surface::ghost_tile(Vec corner, float size, Colour colour) {
  strip_slot(corner, size, ghost_slot, colour);
}

}  // namespace rowduel::art
