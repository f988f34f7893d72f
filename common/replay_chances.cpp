#include "common/replay_chances.hpp"

#include "common/win_chance.hpp"

namespace rowduel {

std::vector<RoundChances> chances_in(Playback playback) {
  const Rules& rules = playback.replay().rules;
  const bool is_duel = objective_of(rules).is_duel();
  const auto board = [&](Seat seat) -> const BoardState& {
    return playback.round().board(seat).state();
  };
  std::vector<RoundChances> rounds;
  for (const RoundLog& log : playback.replay().rounds) {
    const Tick start = playback.start_of(rounds.size());
    RoundChances& round = rounds.emplace_back();
    WinChance chance(rules.preset);
    for (Tick tick = 0; is_duel && tick < std::max<Tick>(log.ticks, 1); tick += ticks_per_second) {
      playback.seek(start + tick);
      chance.note(board(Seat::a), board(Seat::b), tick);
      round.by_second.push_back(chance.of(Seat::a));
    }
    playback.seek(start + log.ticks);
    round.winner = playback.verdict().winner;
    if (is_duel) chance.note(board(Seat::a), board(Seat::b), log.ticks);
    if (is_duel && round.winner) round.turning_point = chance.turning_point_for(*round.winner);
    for (const Seat seat : playback.round().seats()) round.boards.push_back(board(seat));
  }
  return rounds;
}

}  // namespace rowduel
