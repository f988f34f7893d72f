#include "client/art/pictures.hpp"

#include <algorithm>

namespace rowduel::art {

void draw_tiles(Surface& canvas, std::string_view rows, Vec centre, float tile_size) {
  const float size = canvas.whole_pixels(tile_size);
  const std::size_t stride = std::min(rows.find(' '), rows.size()) + 1;
  const std::size_t height = (rows.size() + 1) / stride;
  const Rect place = around(centre, size * (stride - 1), size * height);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i] == ' ') continue;
    const std::size_t row = i / stride;
    const Vec at{place.x + i % stride * size, place.y + row * size};
    const auto tile =
        static_cast<Tile>(tile_letters.find(static_cast<char>(std::toupper(rows[i]))));
    if (std::islower(rows[i]) != 0) {
      canvas.ghost_tile(at, size, canvas.colour_of(tile).faded(0.7F));
    } else {
      canvas.tile(at, size, tile);
    }
  }
}

void draw_icon(Surface& canvas, presenter::Icon icon, Rect area) {
  const auto columns = static_cast<float>(std::min(icon.find(' '), icon.size()));
  const auto rows = static_cast<float>(std::ranges::count(icon, ' ') + 1);
  draw_tiles(canvas, icon, area.centre(),
             std::min(area.w / std::max(9.F, columns), area.h / std::max(7.F, rows)));
}

void draw_logo(Surface& canvas, Vec centre, float tile_size) {
  draw_tiles(canvas,
             "III...II..I...I.ZZZ..Z..Z.ZZZZ.Z... "
             "I..I.I..I.I...I.Z..Z.Z..Z.Z....Z... "
             "III..I..I.I.I.I.Z..Z.Z..Z.ZZZ..Z... "
             "I..I.I..I.I.I.I.Z..Z.Z..Z.Z....Z... "
             "I..I..II...I.I..ZZZ...ZZ..ZZZZ.ZZZZ",
             centre, tile_size);
}

void draw_comet(Surface& canvas, Vec from, Vec to, float progress, float size, Colour colour) {
  const auto at = [&](float t) {
    return Vec{std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t) - 480 * t * (1 - t)};
  };
  constexpr int sparks = 16;
  for (int i = sparks; i > 0; --i) {
    const float t = progress - 0.02F * i;
    const float strength = 1 - static_cast<float>(i) / (sparks + 1);
    const float side = size * (3 + 11 * strength);
    if (t > 0) canvas.fill(around(at(t), side, side), colour.faded(0.85F * strength));
  }
  canvas.glow(at(progress), 44 * size, colour);
  canvas.rounded(around(at(progress), 18 * size, 18 * size), 5 * size, theme::white);
}

void draw_piece(Surface& canvas, Kind kind, Vec centre, float tile_size, Colour tint) {
  const float size = canvas.whole_pixels(tile_size);
  const Cells cells = Piece{kind}.cells();
  const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
  const auto [low, high] = std::ranges::minmax(cells, {}, &Point::y);
  const Vec middle{(left.x + right.x + 1) / 2.F, (low.y + high.y - 1) / 2.F};
  for (const Point cell : cells) {
    canvas.tile({centre.x + (cell.x - middle.x) * size, centre.y - (cell.y - middle.y) * size},
                size, tile_of(kind), tint);
  }
}

float draw_key_cap(Surface& canvas, std::string_view name, Vec left, float max_width) {
  const bool is_speck = name == "," || name == ".";
  const TextStyle style{is_speck ? 26.F : 14.F, theme::text, Align::centre,
                        is_speck ? Weight::bold : Weight::regular, max_width - 6};
  const Rect cap{left.x, left.y - 10,
                 std::clamp(canvas.width_of(name, style) + 10, 22.F, max_width), 20};
  canvas.rounded(cap, 4, theme::line.faded(0.75F));
  canvas.text(name, {cap.centre().x, left.y - (is_speck ? 7 : 0)}, style);
  return cap.w;
}

}  // namespace rowduel::art
