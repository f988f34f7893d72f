#pragma once

#include "client/presenter/forms/menu.hpp"
#include "proto/room_state.hpp"

namespace rowduel::presenter {

/// All that is known of a finished game, for its player.
struct GameDetails {
  proto::Summary summary;
  Rules rules;
  Seat own_seat = Seat::a;
  /// Only the presses of someone at this device are counted.
  PerSeat<std::optional<int>> finesse_faults;
  std::optional<Table> splits;
  /// These lead on, as to the replay.
  Items links;
};

std::unique_ptr<Screen> details_screen(Context& context, GameDetails details);

}  // namespace rowduel::presenter
