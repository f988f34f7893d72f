#pragma once

#include "client/core/catalogue.hpp"
#include "client/gui/game/card.hpp"
#include "proto/room_state.hpp"

namespace rowduel::gui {

/// Each side's totals and rating, over a graph of the stacks' heights.
Figure summary_figure(const proto::Summary& summary, int field_height, Seat left,
                      const client::Catalogue& say);

}  // namespace rowduel::gui
