#pragma once

#include <algorithm>
#include <cstdint>

namespace rowduel::art {

struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  constexpr Colour faded(float opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(opacity, 0.F, 1.F))};
  }
  constexpr Colour mixed(Colour with, float share) const {
    const auto mix = [t = std::clamp(share, 0.F, 1.F)](float from, float to) {
      return static_cast<std::uint8_t>(from + (to - from) * t);
    };
    return {mix(r, with.r), mix(g, with.g), mix(b, with.b), mix(a, with.a)};
  }
};

namespace theme {

constexpr Colour white{255, 255, 255};
constexpr Colour black{0, 0, 0};
constexpr Colour night{12, 14, 34};
constexpr Colour well{8, 9, 24};
constexpr Colour panel{22, 25, 56};
constexpr Colour raised{38, 43, 88};
constexpr Colour line{70, 78, 140};
constexpr Colour text{238, 241, 255};
constexpr Colour dim{156, 165, 212};
constexpr Colour cyan{72, 216, 255};
constexpr Colour coral{255, 116, 146};
constexpr Colour gold{255, 208, 92};
constexpr Colour green{104, 228, 150};
constexpr Colour danger{255, 66, 84};

}  // namespace theme
}  // namespace rowduel::art
