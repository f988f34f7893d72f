#pragma once

#include <SFML/Graphics/Image.hpp>
#include <optional>

#include "client/gui/draw/theme.hpp"
#include "common/field.hpp"

namespace rowduel::gui {

/// A strip holds the seven pieces, garbage, and then the ghost's outline in white.
constexpr int ghost_slot = 8;
constexpr int strip_slots = 9;

struct TileStyle {
  /// A palette for every kind of colour vision, and a pattern for each piece.
  bool colour_blind = false;
  /// A user's seven or eight square tiles, side by side.
  std::optional<sf::Image> strip;

  Colour colour_of(Tile tile) const;
};

/// Tiles are painted at the very size at which they are shown, so they are always sharp.
sf::Image paint_tiles(int size, const TileStyle& style);

sf::Image paint_icon();

}  // namespace rowduel::gui
