#pragma once

#include <string_view>

#include "client/art/geometry.hpp"
#include "client/art/theme.hpp"
#include "client/presenter/view/view.hpp"
#include "client/settings/settings.hpp"

namespace rowduel::art {

using client::Time;
using presenter::Align;
using namespace std::chrono_literals;

enum class Weight : std::uint8_t { regular, bold };

struct TextStyle {
  float size = 20;
  Colour colour = theme::text;
  Align align = Align::left;
  Weight weight = Weight::regular;
  /// Longer text ends in an ellipsis, or wraps in a paragraph.
  float max_width = 1e6;
  /// For animation: it stretches the glyphs, where a new size would have to be rendered.
  float zoom = 1;
  /// Every digit is as wide as a zero, so a running number holds still.
  bool is_tabular = false;
};

/// What the boards are drawn on: the window, or a browser's canvas. Lengths are in units, which do
/// not depend on the screen's pixels.
class Surface {
 public:
  virtual ~Surface() = default;

  Rect bounds() const { return bounds_; }
  Rect to_pixels(Rect rect) const;
  /// The greatest length up to `length` that is a whole number of pixels.
  float whole_pixels(float length) const;
  virtual Colour colour_of(Tile tile) const = 0;

  void fill(Rect rect, Colour colour) { gradient(rect, colour, colour); }
  virtual void gradient(Rect rect, Colour top, Colour bottom) = 0;
  virtual void rounded(Rect rect, float radius, Colour colour) = 0;
  virtual void outline(Rect rect, float radius, float thickness, Colour colour) = 0;
  virtual void glow(Vec centre, float radius, Colour colour) = 0;
  void tile(Vec corner, float size, Tile tile, Colour tint = theme::white);
  void ghost_tile(Vec corner, float size, Colour colour);

  /// `at.y` is the middle of the line.
  virtual void text(std::string_view text, Vec at, const TextStyle& style) = 0;
  virtual float width_of(std::string_view text, const TextStyle& style) = 0;
  /// Tells a test what is where.
  virtual void describe(std::string_view kind, Rect area, std::string_view text) = 0;

 protected:
  /// Returns how many pixels make one unit.
  float scale() const { return scale_; }
  void set_size(Vec pixels, float scale);
  /// One of the tiles that `paint_tiles` makes.
  virtual void strip_slot(Vec corner, float size, int slot, Colour tint) = 0;

 private:
  float scale_ = 1;
  Rect bounds_;
};

/// A match needs at least this size for its full layout.
constexpr Vec full_size{1080, 720};

/// One frame's surface and time.
struct Stage {
  Surface& canvas;
  Time now;
  bool has_motion;
  /// Someone's video shows through, so text needs a ground of its own.
  bool is_over_video = false;
  /// This runs from 0 to 1, and scales the shakes, sparks and flashes.
  float strength = 1;
  bool shows_grid = true;

  static Stage of(Surface& canvas, Time now, const client::Settings& settings) {
    return {canvas, now, !settings.reduced_motion, false, settings.effects / 100.F, settings.grid};
  }
};

}  // namespace rowduel::art
