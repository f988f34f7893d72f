#pragma once

#include "client/presenter/view/view.hpp"
#include "client/words/catalogue.hpp"

namespace rowduel::presenter {

/// Such as "Ada 2 – 1 Bo".
std::string score_line(const proto::GridMatch& match);
GridView view_of_grid(const proto::Grid& grid, const client::Catalogue& say);

}  // namespace rowduel::presenter
