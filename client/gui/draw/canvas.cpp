#include "client/gui/draw/canvas.hpp"
#include "client/gui/platform/sfml_versions.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace rowduel::gui {
namespace {

constexpr std::size_t max_strips = 24;
constexpr float pi = std::numbers::pi_v<float>;

sf::Vertex vertex(Vec at, Colour colour, Vec source = {}) {
  return {{at.x, at.y}, sf::Color(colour.r, colour.g, colour.b, colour.a), {source.x, source.y}};
}

}  // namespace

void Canvas::begin(sf::RenderTarget& target) {
  target_ = &target;
  const sf::Vector2f size(target.getSize());
  target.setView(sf::View(size / 2.F, size));
  const float new_scale = std::max(0.2F, std::min(size.x / full_size.x, size.y / full_size.y));
  if (new_scale != scale() || fonts_.is_crowded() || strips_.size() > max_strips) {
    fonts_.forget_glyphs();
    strips_.clear();
  }
  set_size({size.x, size.y}, new_scale);
  if (description_) description_->clear();
}

void Canvas::describe(std::string_view kind, Rect area, std::string_view text) {
  if (!description_) return;
  const Rect pixels = to_pixels(area);
  *description_ += fmt::format("{}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{}\n", kind, pixels.x, pixels.y,
                               pixels.w, pixels.h, text);
}

void Canvas::set_tile_style(TileStyle style) {
  tile_style_ = std::move(style);
  strips_.clear();
}

void Canvas::use(const sf::Texture* texture, bool must_flush) {
  if ((texture != texture_ || must_flush) && !vertices_.empty()) {
    target_->draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles, texture_);
    vertices_.clear();
  }
  texture_ = texture;
}

void Canvas::quad(Rect pixels, const std::array<Colour, 4>& corners, Rect source) {
  const auto corner_of = [](Rect rect, std::size_t i) {
    return Vec{i == 1 || i == 2 ? rect.right() : rect.x, i >= 2 ? rect.bottom() : rect.y};
  };
  for (const std::size_t i : {0, 1, 2, 0, 2, 3}) {
    vertices_.push_back(vertex(corner_of(pixels, i), corners[i], corner_of(source, i)));
  }
}

/// Without blending, a software renderer can skip whatever lies beneath a large, opaque area.
void Canvas::cover(Rect pixels, Colour top, Colour bottom) {
  constexpr float worth_a_call = 100 * 100;
  const bool overwrites = top.a == 255 && bottom.a == 255 && pixels.w * pixels.h > worth_a_call;
  use(nullptr, overwrites);
  quad(pixels, {top, top, bottom, bottom});
  if (!overwrites) return;
  target_->draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles, sf::BlendNone);
  vertices_.clear();
}

void Canvas::gradient(Rect rect, Colour top, Colour bottom) {
  cover(to_pixels(rect), top, bottom);
}

/// Draws the ring between two insets of a rounded rectangle. A fading ring smooths an edge.
void Canvas::band(Rect pixels, float radius, std::array<float, 2> insets,
                  std::array<Colour, 2> colours) {
  const int steps = std::clamp(static_cast<int>(radius / 2), 2, 10);
  const auto point = [&](int index, std::size_t ring) {
    const int corner = index / (steps + 1) % 4;
    const float angle = (corner + static_cast<float>(index % (steps + 1)) / steps) * pi / 2;
    const Rect core = pixels.grown(-std::max(radius, insets[ring]));
    const float reach = std::max(0.F, radius - insets[ring]);
    return vertex({(corner == 0 || corner == 3 ? core.right() : core.x) + reach * std::cos(angle),
                   (corner < 2 ? core.bottom() : core.y) + reach * std::sin(angle)},
                  colours[ring]);
  };
  for (int i = 0; i < 4 * (steps + 1); ++i) {
    const sf::Vertex outer = point(i, 0);
    const sf::Vertex next_inner = point(i + 1, 1);
    vertices_.insert(vertices_.end(),
                     {outer, point(i + 1, 0), next_inner, outer, next_inner, point(i, 1)});
  }
}

void Canvas::rounded(Rect rect, float radius, Colour colour) {
  use(nullptr);
  const Rect pixels = to_pixels(rect);
  const float r = std::min({std::round(radius * scale()), pixels.w / 2, pixels.h / 2});
  band(pixels, r, {-0.5F, 0.5F}, {colour.faded(0), colour});
  band(pixels, r, {0.5F, r}, {colour, colour});
  cover(pixels.grown(-r), colour, colour);
}

void Canvas::outline(Rect rect, float radius, float thickness, Colour colour) {
  use(nullptr);
  const Rect pixels = to_pixels(rect);
  const float r = std::min({std::round(radius * scale()), pixels.w / 2, pixels.h / 2});
  const float inner = std::max(1.F, std::round(thickness * scale()));
  band(pixels, r, {-0.5F, 0.5F}, {colour.faded(0), colour});
  if (inner > 1) band(pixels, r, {0.5F, inner - 0.5F}, {colour, colour});
  band(pixels, r, {inner - 0.5F, inner + 0.5F}, {colour, colour.faded(0)});
}

void Canvas::stroke(Vec from, Vec to, float thickness, Colour colour) {
  use(nullptr);
  const float length = std::max(0.01F, std::hypot(to.x - from.x, to.y - from.y));
  const Vec normal{(from.y - to.y) / length, (to.x - from.x) / length};
  const float half = thickness * scale() / 2;
  const std::array offsets{-half - 0.5F, -half + 0.5F, half - 0.5F, half + 0.5F};
  const auto point = [&](Vec end, std::size_t i) {
    return vertex(
        {end.x * scale() + normal.x * offsets[i], end.y * scale() + normal.y * offsets[i]},
        colour.faded(i == 0 || i == 3 ? 0 : 1));
  };
  for (std::size_t i = 0; i < 3; ++i) {
    vertices_.insert(vertices_.end(), {point(from, i), point(to, i), point(to, i + 1),
                                       point(from, i), point(to, i + 1), point(from, i + 1)});
  }
}

void Canvas::glow(Vec centre, float radius, Colour colour) {
  use(nullptr);
  const Rect pixels = to_pixels(around(centre, 2 * radius, 2 * radius));
  const float r = std::min(pixels.w, pixels.h) / 2;
  band(pixels, r, {0, r / 2}, {colour.faded(0), colour.faded(0.25F)});
  band(pixels, r, {r / 2, r}, {colour.faded(0.25F), colour});
}

void Canvas::strip_slot(Vec corner, float size, int slot, Colour tint) {
  const float side = std::max(2.F, std::round(size * scale()));
  const auto [strip, is_new] = strips_.try_emplace(static_cast<int>(side));
  if (is_new &&
      !strip->second.loadFromImage(sfml::image_of(paint_tiles(strip->first, tile_style_))))
    return;
  use(&strip->second);
  const Rect place = to_pixels({corner.x, corner.y, size, size});
  quad({place.x, place.y, side, side}, {tint, tint, tint, tint}, {slot * side, 0, side, side});
}

void Canvas::picture(const sf::Texture& texture, Rect rect) {
  use(&texture);
  const sf::Vector2f size(texture.getSize());
  const float zoom = std::min(size.x / rect.w, size.y / rect.h);
  quad(to_pixels(rect), {theme::white, theme::white, theme::white, theme::white},
       around({size.x / 2, size.y / 2}, rect.w * zoom, rect.h * zoom));
}

}  // namespace rowduel::gui
