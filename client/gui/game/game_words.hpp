#pragma once

#include <string>
#include <vector>

#include "client/core/catalogue.hpp"
#include "common/rules.hpp"
#include "proto/room_state.hpp"

namespace rowduel::gui {

/// As 1:05, or 1:05.33.
std::string clock_text(Tick ticks, bool is_exact);

/// The names of a clear and of each bonus that it earned.
std::vector<std::string> callouts_for(const Clear& clear, const client::Catalogue& say);

/// The headline for a round or match that has ended.
std::string outcome_text(const proto::RoomState& state, const Rules& rules,
                         const PerSeat<std::string>& names, const client::Catalogue& say);

/// Whatever a player should know before getting ready.
std::string rules_text(const Rules& rules, const PerSeat<std::string>& names,
                       const client::Catalogue& say);

}  // namespace rowduel::gui
