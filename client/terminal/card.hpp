#pragma once

#include "client/presenter/view.hpp"
#include "client/terminal/picture.hpp"

namespace rowduel::terminal {

/// Of a card that stands at the right of the stage.
constexpr int aside_width = 36;

/// A box over the boards. It is high in `stage`, so that the bottoms of the stacks stay in view.
void draw_card(Picture& picture, Area stage, const presenter::Card& card);

}  // namespace rowduel::terminal
