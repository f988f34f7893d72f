#pragma once

#include <optional>

#include "client/gui/game/card.hpp"
#include "client/gui/game/game.hpp"

namespace rowduel::gui {

/// Asks for the name of a high score, and then shows its table. The server has already stored the
/// score under the player's own name, so leaving at the question loses nothing.
class HighScore {
 public:
  HighScore(Context& context, Game& game) : context_(context), game_(game) {}

  void update();
  /// In place of the result, until it has been answered.
  std::optional<Card> question();
  /// With the new score marked, once it has been named.
  std::optional<Figure> table() const;

 private:
  Context& context_;
  Game& game_;
  /// Empty unless the last game was a high score of this player's.
  std::string match_;
  TextField name_{"", proto::max_name_characters};
  std::optional<proto::Scores> scores_;
};

}  // namespace rowduel::gui
