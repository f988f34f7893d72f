#pragma once

#include "client/presenter/game/game_cards.hpp"

namespace rowduel::presenter {

/// Offers a PIN once on each shared server: on the card of the first result after which the player
/// has something to lose there.
class PinOffer {
 public:
  PinOffer(Context& context, Game& game) : context_(context), game_(game) {}

  void update();
  void add_to(CardWithItems& result);

 private:
  Context& context_;
  Game& game_;
  /// The match whose result is on show; empty while there is none.
  std::string match_;
  bool is_offered_ = false;
};

}  // namespace rowduel::presenter
