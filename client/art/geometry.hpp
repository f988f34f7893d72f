#pragma once

namespace rowduel::art {

/// In canvas units, with y running down.
struct Vec {
  float x = 0;
  float y = 0;
};

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Vec centre() const { return {x + w / 2, y + h / 2}; }
  constexpr Rect grown(float by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
  constexpr bool contains(Vec p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
};

constexpr Rect around(Vec centre, float w, float h) {
  return {centre.x - w / 2, centre.y - h / 2, w, h};
}

}  // namespace rowduel::art
