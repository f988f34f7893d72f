#include "client/art/backdrop.hpp"

#include <cmath>

#include "client/art/field.hpp"

namespace rowduel::art {
namespace {

/// Scenery is made of square blocks, in columns that stand on the foot of the surface.
struct Scenery {
  Surface& canvas;
  float energy;
  Rect all = canvas.bounds();
  float block = std::max(all.w, all.h) / 32;
  int columns = static_cast<int>(std::ceil(all.w / block));

  /// Is 1 at the sides, where scenery is out of the boards' way, and 0 in the middle.
  float edge_at(int x) const { return std::abs(2 * (x + 0.5F) / columns - 1); }
  Rect cell(float x, float y) const { return {x * block, all.h - (y + 1) * block, block, block}; }

  /// Small lights hang in the sky, and more of them come out with the energy.
  void draw_lights(Colour colour) const {
    for (int i = 0; i < 14 + 50 * energy; ++i) {
      const float size = block * (0.06F + 0.1F * scatter(i + 300));
      canvas.fill({all.w * scatter(i + 100), all.h * 0.8F * scatter(i + 200), size, size},
                  colour.faded(0.25F + 0.4F * scatter(i + 400)));
    }
  }

  void draw_night() const {
    draw_lights(theme::dim);
    for (int x = 0; x < columns; ++x) {
      const int height =
          static_cast<int>(7 * std::pow(edge_at(x), 5.F)) + (x * x * 7 + x * 3) % 5 / 2;
      const Colour colour = theme::cyan.mixed(theme::coral, static_cast<float>(x) / columns);
      for (int y = 0; y < height; ++y) {
        const bool is_lit = scatter(x * 31 + y) < energy;
        canvas.fill(cell(x, y).grown(-2), colour.faded(is_lit ? 0.22F : 0.055F - 0.005F * y));
      }
    }
  }

  void draw_sea() const {
    draw_lights({150, 230, 255});
    for (int wave = 0; wave < 2; ++wave) {
      for (int x = 0; x < columns; ++x) {
        const float swell = 1 + std::sin(x * 0.55F + wave * 2.4F);
        const float height = block * (1.8F - wave + swell * (0.35F + 1.2F * energy));
        canvas.fill({x * block, all.h - height, block, height}, Colour{50, 190, 220}.faded(0.1F));
      }
    }
  }

  void draw_forest() const {
    draw_lights({220, 255, 130});
    for (int x = 0; x < columns; x += 3) {
      const int tiers =
          2 + static_cast<int>(4 * std::pow(edge_at(x), 3.F) * (1 + energy) + 1.9F * scatter(x));
      const Vec foot = cell(x + 0.5F, 0).centre();
      canvas.fill(around(foot, 0.4F * block, block), Colour{190, 140, 90}.faded(0.16F));
      for (int tier = 0; tier < tiers; ++tier) {
        canvas.fill(around({foot.x, foot.y - (tier + 1) * block},
                           block * (2.8F - 2.2F * tier / tiers), block - 3),
                    theme::green.faded(0.1F));
      }
    }
  }

  /// The sun is a disc of stripes, which climbs with the energy.
  void draw_sunset() const {
    draw_lights({255, 190, 170});
    constexpr int stripes = 9;
    const float radius = 3.5F * block;
    const Vec middle{all.w - 0.7F * radius, all.h - radius * (0.6F + 1.6F * energy)};
    for (int i = 0; i < stripes; ++i) {
      const float down = 2 * (i + 0.5F) / stripes - 1;
      canvas.fill(around({middle.x, middle.y + down * radius},
                         2 * radius * std::sqrt(1 - down * down), radius * (0.19F - 0.011F * i)),
                  theme::gold.mixed(theme::coral, static_cast<float>(i) / stripes).faded(0.26F));
    }
    for (int x = 0; x < columns; ++x) {
      const float height = block * std::round(2 + 4 * edge_at(x) * scatter(x / 3)) / 2;
      canvas.fill({x * block, all.h - height, block, height}, {26, 10, 30, 200});
    }
  }
};

struct ThemeArt {
  Colour top;
  Colour bottom;
  void (Scenery::*draw)() const;
};

/// These are in the order of `Theme`. Every sky is dark, since the menus' dim text lies on it.
constexpr std::array<ThemeArt, 4> theme_art{{{{14, 16, 44}, {36, 26, 72}, &Scenery::draw_night},
                                             {{6, 40, 62}, {4, 22, 52}, &Scenery::draw_sea},
                                             {{6, 22, 24}, {14, 44, 34}, &Scenery::draw_forest},
                                             {{28, 14, 52}, {78, 26, 48}, &Scenery::draw_sunset}}};

}  // namespace

Backdrop Backdrop::of(const Stage& stage, client::Theme theme, const presenter::View& view) {
  constexpr float steps = 8;
  Backdrop backdrop{theme};
  if (!view.match || !stage.has_motion) return backdrop;
  const bool is_watched = !view.match->sides.front().is_own;
  for (const presenter::Side& side : view.match->sides) {
    if (!side.board || !(side.is_own || is_watched)) continue;
    const float energy = std::round(side.effects.energy(stage.now) * steps) / steps;
    backdrop.energy = std::max(backdrop.energy, energy * stage.strength);
    if (side.effects.is_in_danger && !side.board->ended_at) backdrop.danger = stage.strength;
  }
  return backdrop;
}

void Backdrop::draw(Surface& canvas) const {
  const ThemeArt& art = theme_art.at(static_cast<std::size_t>(theme));
  canvas.gradient(canvas.bounds(), art.top.mixed({90, 10, 26}, 0.7F * danger), art.bottom);
  (Scenery{canvas, energy}.*art.draw)();
}

}  // namespace rowduel::art
