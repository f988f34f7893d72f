#pragma once

#include <string>

#include "client/gui/menus/menu.hpp"

namespace rowduel::gui {

/// Something drawn at the full width of a card.
struct Figure {
  float height = 0;
  std::function<void(Canvas&, Rect)> draw;
};

/// A message over the game, with what the player can do about it.
struct Card {
  static constexpr float wide = 460;

  /// The catalogue's key for it. A card of another kind starts with its first item selected.
  std::string kind;
  std::string heading;
  std::string detail;
  /// Drawn large, under the detail.
  std::string highlight;
  /// Under that.
  Figure figure;
  Items items;
  float width = 372;
  /// On a small panel of its own, to the right.
  Figure aside;
  /// It stands high and dims nothing, so that the players can read their keys.
  bool leaves_keys_in_view = false;
  /// A skin's, to show behind it.
  const sf::Texture* picture = nullptr;
};

void draw_card(Canvas& canvas, const Card& card, Menu& menu);

}  // namespace rowduel::gui
