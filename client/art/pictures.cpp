#include "client/art/pictures.hpp"

#include <cmath>
#include <span>

namespace rowduel::art {
namespace {

/// Rows of tile letters, top first. Lower case is a ghost.
void draw_rows(Surface& canvas, std::span<const std::string_view> rows, Vec corner, float size) {
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      const Vec at{corner.x + x * size, corner.y + y * size};
      const char letter = rows[y][x];
      const auto tile =
          static_cast<Tile>(tile_letters.find(static_cast<char>(std::toupper(letter))));
      if (std::islower(letter) != 0) {
        canvas.ghost_tile(at, size, canvas.colour_of(tile).faded(0.7F));
      } else {
        canvas.tile(at, size, tile);
      }
    }
  }
}

}  // namespace

void draw_logo(Surface& canvas, Vec centre, float tile_size) {
  constexpr std::array<std::string_view, 5> rows{
      "III...II..I...I.ZZZ..Z..Z.ZZZZ.Z...", "I..I.I..I.I...I.Z..Z.Z..Z.Z....Z...",
      "III..I..I.I.I.I.Z..Z.Z..Z.ZZZ..Z...", "I..I.I..I.I.I.I.Z..Z.Z..Z.Z....Z...",
      "I..I..II...I.I..ZZZ...ZZ..ZZZZ.ZZZZ"};
  const float size = canvas.whole_pixels(tile_size);
  const Rect place = around(centre, size * rows[0].size(), size * rows.size());
  draw_rows(canvas, rows, {place.x, place.y}, size);
}

void draw_title_picture(Surface& canvas, Rect area) {
  using Rows = std::array<std::string_view, 15>;
  constexpr Rows attacker{"........", "........", ".......I", ".......I", ".......I",
                          ".......I", "........", "........", "JJ......", "JS...OO.",
                          "JSSL.OO.", "ZZSLJJJi", "TZZLLSJi", "TTOOLSSi", "TLOOLLSi"};
  constexpr Rows defender{"........", "...T....", "..TTT...", "........", "........",
                          "........", "L..t..OO", "L.tttSOO", "LLZZ.SSJ", "IIIZZ.SJ",
                          "OOJ.LLJJ", "GG.GGGGG", "GGGGG.GG", "G.GGGGGG", "GGGG.GGG"};
  const float size = canvas.whole_pixels(std::min(area.w / 19, area.h / 15));
  const float width = 8 * size;
  const Rect left{area.centre().x - width - 1.5F * size, area.bottom() - 15 * size, width,
                  15 * size};
  const Rect right{area.centre().x + 1.5F * size, left.y, width, left.h};
  const auto draw_board = [&](const Rows& rows, Rect well, Colour accent) {
    canvas.rounded(well.grown(6), 10, theme::well);
    canvas.outline(well.grown(6), 10, 2, accent);
    draw_rows(canvas, rows, {well.x, well.y}, size);
  };
  draw_board(attacker, left, theme::cyan);
  draw_board(defender, right, theme::coral);
  canvas.gradient({left.right() - size, left.y - 4, size, 2 * size + 4}, theme::cyan.faded(0),
                  theme::cyan.faded(0.45F));
  draw_comet(canvas, {left.centre().x, left.y + 9 * size}, {right.right(), right.y + 9 * size},
             0.47F, 1.2F, theme::gold);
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
