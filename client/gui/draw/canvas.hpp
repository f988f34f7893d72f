#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/art/surface.hpp"
#include "client/art/tile_art.hpp"
#include "client/gui/draw/fonts.hpp"

namespace rowduel::gui {

using namespace art;

/// Draws on the window. Shapes that share a texture go to the graphics card in one call.
class Canvas final : public Surface {
 public:
  void begin(sf::RenderTarget& target);
  void finish() { use(nullptr, true); }

  void set_tile_style(TileStyle style);
  Colour colour_of(Tile tile) const override { return tile_style_.colour_of(tile); }

  void gradient(Rect rect, Colour top, Colour bottom) override;
  void rounded(Rect rect, float radius, Colour colour) override;
  void outline(Rect rect, float radius, float thickness, Colour colour) override;
  void stroke(Vec from, Vec to, float thickness, Colour colour);
  void glow(Vec centre, float radius, Colour colour) override;
  /// Fills `rect`, cutting off what does not fit its shape.
  void picture(const sf::Texture& texture, Rect rect);

  /// A text that is too long is first made a little smaller.
  void text(std::string_view text, Vec at, const TextStyle& wanted) override;
  float width_of(std::string_view text, const TextStyle& style) override;
  std::vector<std::string> wrap(std::string_view text, const TextStyle& style);
  /// Returns the height that it took below `top`.
  float paragraph(std::string_view text, Vec top, const TextStyle& style);
  static float line_height(const TextStyle& style) { return style.size * 1.4F; }

  /// From now on, each frame lists its texts and whatever `describe` is told, for tests to read.
  void start_describing() { description_.emplace(); }
  void describe(std::string_view kind, Rect area, std::string_view text) override;
  /// Each line has a kind, left, top, width and height in pixels, and text, separated by tabs.
  const std::optional<std::string>& description() const { return description_; }

 private:
  void use(const sf::Texture* texture, bool must_flush = false);
  void quad(Rect pixels, const std::array<Colour, 4>& corners, Rect source = {});
  void cover(Rect pixels, Colour top, Colour bottom);
  void band(Rect pixels, float radius, std::array<float, 2> insets, std::array<Colour, 2> colours);
  void strip_slot(Vec corner, float size, int slot, Colour tint) override;
  unsigned pixel_size(char32_t character, const TextStyle& style) const;
  float advance_of(char32_t character, const TextStyle& style);
  float pixel_width_of(std::u32string_view text, const TextStyle& style);

  sf::RenderTarget* target_ = nullptr;
  std::vector<sf::Vertex> vertices_;
  const sf::Texture* texture_ = nullptr;
  Fonts fonts_;
  TileStyle tile_style_;
  /// The key is the size of a tile in pixels.
  std::map<int, sf::Texture> strips_;
  std::optional<std::string> description_;
};

}  // namespace rowduel::gui
