#include "client/bot/bot_arena.hpp"

#include <algorithm>
#include <cmath>

#include "common/bot/route.hpp"

namespace rowduel::client {
namespace {

void place_piece(const Rules& rules, Round& round, Seat seat, Contender& contender) {
  const BoardState& board = round.board(seat).state();
  const auto began = std::chrono::steady_clock::now();
  const std::vector<Piece> targets = contender.chooser->choose(rules, board);
  const bot::Route route = bot::route_to_first(rules, board, targets);
  const std::chrono::nanoseconds thought = std::chrono::steady_clock::now() - began;
  contender.tally.thought += thought;
  contender.tally.longest_thought = std::max(contender.tally.longest_thought, thought);
  for (const Action action : route) round.apply(seat, action);
}

}  // namespace

void play_arena_round(const ArenaRound& setting, std::span<Contender> contenders,
                      const std::function<void(int)>& on_piece) {
  Rules rules = setting.rules;
  rules.players = static_cast<int>(contenders.size());
  rules.gravity = false;
  for (const Contender& contender : contenders) contender.chooser->check(rules);

  Round round(rules, setting.seed, setting.number);
  const std::span<const Seat> seats = seats_for(rules.players);
  const auto contender_at = [&](Seat seat) -> Contender& {
    return contenders[static_cast<std::size_t>(seat)];
  };
  const auto board_at = [&](Seat seat) -> const BoardState& { return round.board(seat).state(); };
  // One bot starts half a piece late, so that bots of equal pace take turns.
  const Seat leader = setting.number % 2 == 1 ? Seat::a : Seat::b;
  const auto next_move_at = [&](Seat seat) {
    const double pieces = board_at(seat).pieces + (seat == leader ? 1 : 1.5);
    return static_cast<Tick>(pieces * ticks_per_second / contender_at(seat).pieces_per_second);
  };

  Tick next_second = setting.each_second ? 0 : never;
  std::optional<Seat> forfeited;
  while (!forfeited) {
    const Seat seat = std::ranges::min(seats, {}, next_move_at);
    // A board that has lost places nothing more, so time has to be moved on past it.
    const bool has_ended = board_at(seat).ended_at.has_value();
    for (; !has_ended && next_second <= next_move_at(seat); next_second += ticks_per_second) {
      round.advance_to(next_second);
      if (!round.verdict()) setting.each_second(round);
    }
    round.advance_to(has_ended ? round.tick() + 1 : next_move_at(seat));
    if (round.verdict() || board_at(seat).pieces >= setting.piece_limit) break;
    try {
      place_piece(rules, round, seat, contender_at(seat));
    } catch (const NoLegalMove&) {
      forfeited = seat;
    }
    if (on_piece) on_piece(board_at(seat).pieces);
  }

  for (const Seat seat : seats) {
    BotTally& tally = contender_at(seat).tally;
    const BoardState& board = board_at(seat);
    const bool has_won =
        forfeited == other(seat) || round.verdict().value_or(Verdict{}).winner == seat;
    tally.wins += has_won ? 1 : 0;
    tally.forfeits += forfeited == seat ? 1 : 0;
    tally.top_outs += board.lost ? 1 : 0;
    tally.pieces += board.pieces;
    tally.lines += board.lines;
    tally.attack += board.attack;
    tally.clears += round.tally(seat);
  }
}

Interval confidence_interval(double successes, int trials) {
  constexpr double z = 1.96;
  const double centre = successes + z * z / 2;
  const double spread = z * std::sqrt(successes * (trials - successes) / trials + z * z / 4);
  const double total = trials + z * z;
  return {std::max(0.0, (centre - spread) / total), std::min(1.0, (centre + spread) / total)};
}

}  // namespace rowduel::client
