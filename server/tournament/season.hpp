#pragma once

#include <vector>

#include "proto/season.hpp"

namespace rowduel::server {

/// Works out each player's points from their `places`, puts them in order, and adds up the teams.
void add_up_season(proto::Season& season);

/// Cuts a whole season down to the page that one message can hold.
proto::Season page_of(proto::Season season, const proto::GetSeason& page);

}  // namespace rowduel::server
