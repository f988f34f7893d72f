#include "client/gui/draw/art.hpp"

#include <cmath>

namespace rowduel::gui {

void draw_backdrop(Canvas& canvas, const Skin& skin) {
  const Rect all = canvas.bounds();
  canvas.wash({{{12, 20, 48}, {20, 12, 42}, {58, 20, 66}, {14, 40, 84}}});
  if (skin.background) return canvas.picture(*skin.background, all);

  // A skyline of blocks, highest at the sides, where it is out of the way.
  constexpr float block = 40;
  const int columns = static_cast<int>(all.w / block) + 1;
  for (int x = 0; x < columns; ++x) {
    const float across = static_cast<float>(x) / static_cast<float>(columns - 1);
    const float edge = std::abs(2 * across - 1);
    const int height = static_cast<int>(7 * std::pow(edge, 5.F)) + (x * x * 7 + x * 3) % 5 / 2;
    for (int y = 0; y < height; ++y) {
      const Colour colour = theme::cyan.mixed(theme::coral, across).faded(0.055F - 0.005F * y);
      canvas.fill({x * block + 2, all.h - (y + 1) * block + 2, block - 4, block - 4}, colour);
    }
  }
}

void draw_panel(Canvas& canvas, Rect rect) {
  canvas.rounded(rect, 16, theme::panel);
  canvas.outline(rect, 16, 1, theme::line.faded(0.7F));
}

void draw_heading(Canvas& canvas, const std::string& heading, float y) {
  const TextStyle style{34, theme::text, Align::centre, Weight::bold, canvas.bounds().w - 160};
  const float x = canvas.bounds().centre().x;
  const float reach = std::min(canvas.width_of(heading, style), style.max_width) / 2 + 44;
  canvas.text(heading, {x, y}, style);
  draw_piece(canvas, Kind::s, {x - reach, y}, 13);
  draw_piece(canvas, Kind::z, {x + reach, y}, 13);
}

}  // namespace rowduel::gui
