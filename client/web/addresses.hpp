#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "client/presenter/presenter.hpp"

namespace rowduel::web {

/// An open screen, as the browser's history keeps it. page/history.js makes a link from the first
/// four.
struct Address {
  /// It is empty for the title, and where one of the next three says enough.
  std::string screen;
  std::string room;
  std::string replay;
  std::string tournament;
  /// The rules of a room, of free play or of a score table, as JSON.
  std::string rules;
  bool winner_stays = false;
  /// A dialog is opened again by choosing the row with this label.
  std::string row;
  /// The name on a player's page.
  std::string player;
  /// A replay starts at this second, as a link gives it.
  std::string at;

  bool operator==(const Address&) const = default;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Address, screen, room, replay, tournament, rules,
                                                winner_stays, row, player, at)

/// The open screens, from the title to the one in front.
using Trail = std::vector<Address>;

/// What a page knows as it loads, beyond its address.
struct Arrival {
  /// The seat that it had before it was reloaded.
  std::optional<client::SeatClaim> claim;
  /// By `proto::name_key` of the room.
  std::map<std::string, std::string> room_passwords;
};

Trail trail_of(presenter::Presenter& presenter);
/// Opens the title and the trail's other screens, as far as that can be done.
void open_trail(presenter::Presenter& presenter, const Trail& trail, Arrival arrival);
/// Presses Esc until only `depth` screens are open. It stops at a screen that stays, such as a
/// match.
void go_back_to(presenter::Presenter& presenter, std::size_t depth);
/// Opens those screens of the trail that are beyond the open ones.
void go_forward_to(presenter::Presenter& presenter, const Trail& trail, Arrival arrival);

}  // namespace rowduel::web
