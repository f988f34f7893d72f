#pragma once

#include "client/core/catalogue.hpp"
#include "client/presenter/view.hpp"
#include "proto/room_state.hpp"

namespace rowduel::presenter {

Summary summary_of(const proto::Summary& summary, int field_height, Seat first,
                   const client::Catalogue& say);

}  // namespace rowduel::presenter
