#pragma once

#include "common/bot/route.hpp"
#include "common/bot/search.hpp"
#include "presenter_fixture.hpp"

namespace rowduel::test {

/// Plays the player's own board with the keys.
class PlayingFixture : public PresenterFixture {
 protected:
  Side own_side() { return view().match.value().sides.front(); }
  BoardState own_board() { return own_side().board.value(); }

  void press_for(Action action) {
    constexpr std::array keys{"Left", "Right", "Down", "Left",  "Right", "Down",
                              "KeyX", "KeyZ",  "KeyV", "Space", "KeyC"};
    const std::string key = keys.at(static_cast<std::size_t>(action));
    send({.type = Input::Type::press, .name = key, .input = key});
    if (action == Action::far_left || action == Action::far_right) wait(500ms);
    if (action == Action::far_down) wait(800ms);
    send({.type = Input::Type::release, .name = key, .input = key});
  }

  void place(const Piece& target) {
    const bot::Route route = bot::find_route(view().match->rules, own_board(), target).value();
    for (const Action action : route) press_for(action);
  }

  std::vector<bot::Placement> good_places(const bot::Weights& weights = bot::classic_weights) {
    Random random(0, 0);
    return bot::rank_placements(view().match->rules, own_board(), {3, 4}, weights, random);
  }
};

}  // namespace rowduel::test
