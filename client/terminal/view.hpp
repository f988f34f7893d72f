#pragma once

#include "client/presenter/view.hpp"
#include "client/terminal/picture.hpp"
#include "client/words/catalogue.hpp"

namespace rowduel::terminal {

/// Returns false if the boards do not fit, and a message says so in their place.
bool draw_view(Picture& picture, const presenter::View& view, int& scroll,
               const client::Catalogue& say);

}  // namespace rowduel::terminal
