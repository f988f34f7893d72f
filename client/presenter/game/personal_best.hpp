#pragma once

#include "client/presenter/game/game_cards.hpp"

namespace rowduel::presenter {

/// Holds a solo game against the player's best in its table.
class PersonalBest {
 public:
  PersonalBest(Context& context, Game& game) : context_(context), game_(game) {}

  void update();
  /// The best, and how far ahead of it or behind it this game is.
  void add_figures(Side& side) const;
  /// Says on a result's card whether it is a new best, and by how much.
  void add_verdict(Card& card) const;

 private:
  void update_split(const BoardState& board, Tick tick);
  /// Such as "-0.42" or "+300". It is good if the player has gained.
  Labelled difference(std::int64_t own, std::int64_t best) const;

  Context& context_;
  Game& game_;
  /// The match after which the server was last asked; empty before the first.
  std::optional<std::string> asked_after_;
  bool is_answered_ = false;
  std::optional<proto::BestEntry> best_;
  std::optional<Labelled> split_;
  Tick split_number_ = 0;
};

}  // namespace rowduel::presenter
