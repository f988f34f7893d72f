#pragma once

#include <optional>

#include "client/presenter/game/game_cards.hpp"

namespace rowduel::presenter {

/// Asks for the name of a high score, and then shows its table. The server has already stored the
/// score under the player's own name, so leaving at the question loses nothing.
class HighScore {
 public:
  HighScore(Context& context, Game& game) : context_(context), game_(game) {}

  void update();
  /// Puts the question on the result's card, until it has been answered.
  void ask_for_name(CardWithItems& result);
  /// For leaving the card by a key. A name that has been typed is kept.
  void keep_name();
  /// With the new score marked, once it has been named.
  std::optional<Table> table() const;

 private:
  void submit();

  Context& context_;
  Game& game_;
  /// Empty unless the last game was a high score of this player's.
  std::string match_;
  TextField name_{"", proto::max_name_characters};
  std::optional<proto::Scores> scores_;
};

}  // namespace rowduel::presenter
