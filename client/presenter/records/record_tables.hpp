#pragma once

#include "client/core/catalogue.hpp"
#include "client/presenter/view.hpp"
#include "proto/records.hpp"

namespace rowduel::presenter {

/// `first` is how many entries are on earlier pages.
Table table_of(const proto::Scores& scores, std::size_t first, const client::Catalogue& say);
Table table_of(const proto::Ratings& ratings, std::size_t first, const client::Catalogue& say);
Table table_of(const proto::Matches& matches, std::size_t first, const client::Catalogue& say);

}  // namespace rowduel::presenter
