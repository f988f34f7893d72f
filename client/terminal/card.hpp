#pragma once

#include <string>
#include <vector>

#include "client/core/catalogue.hpp"
#include "client/terminal/keys.hpp"
#include "client/terminal/picture.hpp"

namespace rowduel::terminal {

/// A key, and what it does here.
struct Hint {
  Key pressed;
  std::string text;
};

std::string label_of(Key pressed, const client::Catalogue& say);
/// Centred on the area's first row. Those that do not fit are left out, the last first.
void draw_hints(Picture& picture, Area area, const std::vector<Hint>& hints,
                const client::Catalogue& say);

/// A box over the boards.
struct Card {
  struct Line {
    std::string text;
    Style style;
  };

  std::string heading;
  std::vector<Line> lines;
  /// Each row is a label, then a value for each player.
  std::vector<std::vector<std::string>> table;
  std::vector<Hint> hints;
};

/// High in `stage`, so that the bottoms of the stacks stay in view.
void draw_card(Picture& picture, Area stage, const Card& card, const client::Catalogue& say);

}  // namespace rowduel::terminal
