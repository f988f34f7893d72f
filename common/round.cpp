#include "common/round.hpp"

#include <algorithm>

namespace rowduel {

Round::Round(const Rules& rules, std::uint64_t seed, int number, PerSeat<bool> paced) {
  // Three streams a round: the pieces, which both seats share, then each seat's holes.
  const std::uint64_t stream = 3 * static_cast<std::uint64_t>(number);
  for (const Seat seat : seats_for(rules.players)) {
    const Random holes(seed, stream + 1 + static_cast<std::uint64_t>(seat));
    sides_.push_back({Board(rules, seat), Dealer(rules, Random(seed, stream)),
                      GarbageMaker(rules, seat, holes), paced[seat] ? max_lag : 0});
    serve(seat);
  }
}

std::optional<Verdict> Round::verdict() const {
  if (is_solo()) {
    const BoardState& state = board(Seat::a).state();
    if (!state.ended_at) return std::nullopt;
    return Verdict{.reason = state.lost ? Reason::top_out : Reason::goal};
  }
  const auto lost_at = [this](Seat seat) { return board(seat).state().ended_at.value_or(never); };
  const Seat loser = lost_at(Seat::a) < lost_at(Seat::b) ? Seat::a : Seat::b;
  const Seat winner = other(loser);
  if (lost_at(loser) == never) return std::nullopt;
  if (lost_at(loser) == lost_at(winner)) return Verdict{};
  // Until the other board is past that tick, it may yet lose on it or before it.
  if (board(winner).clock() <= lost_at(loser)) return std::nullopt;
  return Verdict{.winner = winner};
}

Tick Round::next_deadline() const {
  Tick deadline = never;
  for (const Seat seat : seats()) {
    Tick own = board(seat).next_deadline();
    if (!is_solo()) own = std::min(own, board(other(seat)).state().ended_at.value_or(never) + 1);
    deadline = std::min(deadline, own + side(seat).allowed_lag);
  }
  return deadline;
}

void Round::advance_to(Tick tick) {
  while (tick_ < tick && !verdict()) {
    tick_ = std::clamp(next_deadline(), tick_ + 1, tick);
    for (const Seat seat : seats()) run_board(seat, tick_ - side(seat).allowed_lag);
  }
}

void Round::advance_board(Seat seat, Tick stamp) {
  if (side(seat).allowed_lag > 0 && !verdict()) run_board(seat, std::min(stamp, tick_ + max_lead));
}

void Round::apply(Seat seat, Action action, std::optional<Tick> stamp) {
  if (verdict()) return;
  advance_board(seat, stamp.value_or(tick_));
  side(seat).board.apply(action);
  serve(seat);
}

void Round::run_board(Seat seat, Tick tick) {
  while (side(seat).board.run_until(tick)) serve(seat);
}

/// Tops up a board's previews and delivers its attack.
void Round::serve(Seat seat) {
  Side& own = side(seat);
  while (own.board.wants_piece()) own.board.supply(own.dealer.deal());

  const int rows = own.board.take_attack();
  if (rows == 0 || is_solo()) return;
  own.board.count_sent(attack(other(seat), rows));
}

int Round::attack(Seat target, int rows) {
  return side(target).board.receive(side(target).garbage.make(rows, tick_ + garbage_delay));
}

}  // namespace rowduel
