#pragma once

#include "client/presenter/game/game_cards.hpp"
#include "client/presenter/game/personal_best.hpp"

namespace rowduel::presenter {

/// Follows the player's own games, to say what each result means for them and where it leads.
class OwnResult {
 public:
  OwnResult(Context& context, Game& game) : context_(context), game_(game), best_(context, game) {}

  void update();
  void add_figures(Side& side) const { best_.add_figures(side); }
  /// Completes the card of a match that the player had a seat in.
  void add_to(CardWithItems& result, const CardActions& actions) const;

 private:
  const proto::RoomState& state() const { return game_.session().state(); }
  void count_faults();
  bool has_beaten_rival() const;
  /// The replay is kept back while others may still play the same pieces.
  bool has_replay() const;
  Item coach_button() const;
  void open_details() const;

  Context& context_;
  Game& game_;
  PersonalBest best_;
  /// These are each round's finesse faults. A round that was not followed from its start has no
  /// entry.
  PerSeat<std::map<int, int>> faults_by_round_;
  /// This is the match whose result is on show, and the seat that the player had in it.
  std::string match_;
  std::optional<Seat> seat_;
};

}  // namespace rowduel::presenter
