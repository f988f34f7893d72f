#pragma once

#include "client/presenter/view.hpp"
#include "client/words/catalogue.hpp"
#include "proto/room_state.hpp"

namespace rowduel::presenter {

Summary summary_of(const proto::Summary& summary, int field_height, Seat first,
                   const client::Catalogue& say);

}  // namespace rowduel::presenter
