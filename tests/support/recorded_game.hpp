#pragma once

#include <functional>

#include "common/bot/route.hpp"
#include "common/bot/search.hpp"
#include "common/replay.hpp"

namespace rowduel::test {

/// A solo game of the search's, with a piece every `pace` ticks. `blunders` picks the pieces, from
/// 0, that go to the search's last choice.
inline Replay recorded_game(Rules rules, int pieces, Tick pace,
                            const std::function<bool(int)>& blunders = {}) {
  rules.players = 1;
  Replay replay{.match = "recorded", .players = {"Ada"}, .rules = rules, .seed = 7};
  Round round(rules, replay.seed, 1);
  Recorder recorder;
  Random random(0, 0);
  const BoardState& board = round.board(Seat::a).state();
  while (board.pieces < pieces) {
    round.advance_to(round.tick() + pace);
    if (round.verdict()) break;
    const auto ranked =
        bot::rank_placements(rules, board, {5, 16}, bot::weights_for(rules), random);
    const Piece target =
        (blunders && blunders(board.pieces) ? ranked.back() : ranked.front()).piece;
    for (const Action action : bot::route_to_first(rules, board, {&target, 1})) {
      round.apply(Seat::a, action);
      recorder.note(round, Seat::a, action);
    }
  }
  recorder.end_round(round);
  recorder.finish(replay);
  replay.reason = round.verdict().value_or(Verdict{.reason = Reason::forfeit}).reason;
  return replay;
}

}  // namespace rowduel::test
