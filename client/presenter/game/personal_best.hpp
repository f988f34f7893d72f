#pragma once

#include "client/presenter/game/game.hpp"

namespace rowduel::presenter {

/// Compares a solo game with the player's best in its table.
class PersonalBest {
 public:
  PersonalBest(Context& context, Game& game) : context_(context), game_(game) {}

  void update();
  /// Adds the best, and how far ahead of it or behind it this game is.
  void add_figures(Side& side) const;
  /// Says on a result's card whether it is a new best, and by how much.
  void add_verdict(Card& card) const;
  /// Returns the game at each quarter of its way, beside the best that stood as it was played.
  std::optional<Table> splits() const;

 private:
  void update_split(const BoardState& board, Tick tick);
  /// Returns a text such as "-0.42" or "+300", in the good tone unless the player is behind.
  Labelled difference(std::int64_t own, std::int64_t best) const;

  Context& context_;
  Game& game_;
  /// The match after which the server was last asked; empty before the first.
  std::optional<std::string> asked_after_;
  bool is_answered_ = false;
  bool was_counting_down_ = false;
  std::optional<proto::BestEntry> best_;
  std::optional<Labelled> split_;
  Tick split_number_ = 0;
  /// These are the tick or the score at each split, and how far that was from the best's.
  std::map<Tick, std::pair<std::int64_t, std::string>> own_splits_;
};

}  // namespace rowduel::presenter
