#pragma once

#include "client/presenter/view.hpp"
#include "client/terminal/picture.hpp"
#include "client/words/catalogue.hpp"

namespace rowduel::terminal {

/// `scroll` is how many lines of a long text have gone off the top. It is brought into range.
void draw_page(Picture& picture, const presenter::Page& page, int& scroll,
               const client::Catalogue& say);

}  // namespace rowduel::terminal
