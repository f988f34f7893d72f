#include "client/web/page_surface.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <cstring>
#include "client/web/host.hpp"

namespace rowduel::web {

// All in pixels. A colour is 0xRRGGBBAA.
ROWDUEL_IMPORT(fill)
void host_fill(float x, float y, float w, float h, std::uint32_t top, std::uint32_t bottom);
/// With no thickness, it is filled.
ROWDUEL_IMPORT(box)
void host_box(float x, float y, float w, float h, float radius, float thickness,
              std::uint32_t colour);
ROWDUEL_IMPORT(glow) void host_glow(float x, float y, float radius, std::uint32_t colour);
ROWDUEL_IMPORT(keep_tile) void host_keep_tile(int number, const art::Colour* pixels, int size);
ROWDUEL_IMPORT(tile) void host_tile(int number, float x, float y, float opacity);
ROWDUEL_IMPORT(text)
void host_text(const char* text, std::size_t length, float size, bool is_bold, float x, float y,
               std::uint32_t colour, int align, float max_width);
ROWDUEL_IMPORT(text_width)
float host_text_width(const char* text, std::size_t length, float size, bool is_bold);
/// Clears the area, and limits drawing to it until `end_area`.
ROWDUEL_IMPORT(begin_area) void host_begin_area(float x, float y, float w, float h);
ROWDUEL_IMPORT(end_area) void host_end_area();
ROWDUEL_IMPORT(well) void host_well(float x, float y, float w, float h);

namespace {

constexpr std::size_t max_tiles = 300;
constexpr std::size_t max_text_widths = 500;

std::uint32_t packed(art::Colour colour) {
  return static_cast<std::uint32_t>(colour.r) << 24 | colour.g << 16 | colour.b << 8 | colour.a;
}

}  // namespace

void PageSurface::begin(art::Vec pixels, float scale, bool colour_blind) {
  pixels_ = pixels;
  set_size(pixels, scale);
  has_new_tiles_ =
      std::exchange(style_.colour_blind, colour_blind) != colour_blind || tiles_.size() > max_tiles;
  if (has_new_tiles_) {
    tiles_.clear();
    plain_tiles_.clear();
  }
  if (text_widths_.size() > max_text_widths) text_widths_.clear();
  drawn_before_.swap(drawn_);
  drawn_.clear();
  painters_.clear();
}

void PageSurface::add(art::Rect bounds, std::string_view text, const auto& paint, auto... values) {
  std::uint64_t look = 0;
  const auto mix = [&look](double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    look = (look ^ look >> 29 ^ bits ^ bits >> 32) * 0x9E3779B97F4A7C15 + 1;
  };
  for (const char letter : text) mix(letter);
  (mix(values), ...);
  // Smoothed edges reach a little further.
  drawn_.push_back({look, bounds.grown(1)});
  painters_.emplace_back(
      [paint = std::decay_t<decltype(paint)>(paint), values...] { paint(values...); });
}

void PageSurface::finish(bool is_canvas_new) {
  const std::vector<art::Rect> areas = is_canvas_new || has_new_tiles_
                                           ? std::vector<art::Rect>{{0, 0, pixels_.x, pixels_.y}}
                                           : changed_areas(drawn_before_, drawn_);
  for (const art::Rect area : areas) {
    host_begin_area(area.x, area.y, area.w, area.h);
    for (std::size_t i = 0; i < drawn_.size(); ++i) {
      if (drawn_[i].touches(area)) painters_[i]();
    }
    host_end_area();
  }
}

void PageSurface::gradient(art::Rect rect, art::Colour top, art::Colour bottom) {
  const art::Rect at = to_pixels(rect);
  add(at, {}, host_fill, at.x, at.y, at.w, at.h, packed(top), packed(bottom));
}

void PageSurface::outline(art::Rect rect, float radius, float thickness, art::Colour colour) {
  const art::Rect at = to_pixels(rect);
  add(at, {}, host_box, at.x, at.y, at.w, at.h, radius * scale(),
      std::ceil(thickness * scale() - 0.4F), packed(colour));
  if (thickness > 0) drawn_.back().hole = at.grown(-(radius / 3 + thickness) * scale() - 2);
}

void PageSurface::glow(art::Vec centre, float radius, art::Colour colour) {
  add(to_pixels(around(centre, 2 * radius, 2 * radius)), {}, host_glow, centre.x * scale(),
      centre.y * scale(), radius * scale(), packed(colour));
}

void PageSurface::strip_slot(art::Vec corner, float size, int slot, art::Colour tint) {
  const int side = std::max(2, static_cast<int>(std::lround(size * scale())));
  // A canvas cannot tint a picture, so each tint is a tile of its own. Few are told apart.
  const std::uint32_t shade = packed(tint) | 0x0F0F0FFF;
  const auto [entry, is_new] =
      tiles_.try_emplace({slot, side, shade}, static_cast<int>(tiles_.size()));
  if (is_new) {
    const auto [plain, is_unpainted] = plain_tiles_.try_emplace({slot, side});
    if (is_unpainted) plain->second = art::paint_tile(slot, side, style_);
    art::Image image = plain->second;
    const auto times = [shade](int value, int shift) {
      return static_cast<std::uint8_t>(value * (shade >> shift & 0xFF) / 255);
    };
    for (art::Colour& pixel : image.pixels)
      pixel = {times(pixel.r, 24), times(pixel.g, 16), times(pixel.b, 8), pixel.a};
    host_keep_tile(entry->second, image.pixels.data(), side);
  }
  const art::Rect at = to_pixels({corner.x, corner.y, size, size});
  add(at.grown(1), "tile", host_tile, entry->second, at.x, at.y, tint.a / 255.F);
}

void PageSurface::text(std::string_view text, art::Vec at, const art::TextStyle& style) {
  if (text.empty()) return;
  const float size = std::round(style.size * style.zoom * scale());
  const bool is_bold = style.weight == art::Weight::bold;
  const float max_width = style.max_width * style.zoom * scale();
  const float width = std::min(pixel_width(text, size, is_bold), max_width);
  const int align = static_cast<int>(style.align);
  const art::Vec anchor{std::round(at.x * scale()), std::round(at.y * scale())};
  const auto paint = [copy = std::string(text)](auto... values) {
    host_text(copy.data(), copy.size(), values...);
  };
  add(art::Rect{anchor.x - width * align / 2, anchor.y - size / 2, width, size}.grown(size / 2),
      text, paint, size, is_bold, anchor.x, anchor.y, packed(style.colour), align, max_width);
}

float PageSurface::pixel_width(std::string_view text, float size, bool is_bold) {
  const auto [entry, is_new] = text_widths_.try_emplace({std::string(text), size, is_bold});
  if (is_new) entry->second = host_text_width(text.data(), text.size(), size, is_bold);
  return entry->second;
}

float PageSurface::width_of(std::string_view text, const art::TextStyle& style) {
  return pixel_width(text, std::round(style.size * scale()), style.weight == art::Weight::bold) /
         scale();
}

void PageSurface::describe(std::string_view /*kind*/, art::Rect area, std::string_view /*text*/) {
  const art::Rect at = to_pixels(area);
  host_well(at.x, at.y, at.w, at.h);
}

}  // namespace rowduel::web
