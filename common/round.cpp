#include "common/round.hpp"

#include <algorithm>

namespace rowduel {

Round::Round(const Rules& rules, std::uint64_t seed, int number, PerSeat<bool> paced)
    : objective_(objective_of(rules)) {
  // A round has three streams: the pieces, which both seats share, and the holes of each seat.
  const std::uint64_t stream = 3 * static_cast<std::uint64_t>(number);
  // A dig is the same for both seats. Its stream lies beyond those of any round.
  const Random dig_holes(seed, stream + (std::uint64_t{1} << 32));
  for (const Seat seat : seats_for(rules.players)) {
    const Random holes(seed, stream + 1 + static_cast<std::uint64_t>(seat));
    sides_.push_back({Board(rules, seat), Dealer(rules, seat, Random(seed, stream)),
                      GarbageMaker(rules, seat, holes), GarbageMaker(rules, seat, dig_holes),
                      paced[seat] ? max_lag : 0});
    serve(seat);
  }
}

std::optional<Verdict> Round::verdict() const {
  if (objective_.is_solo()) {
    const BoardState& state = board(Seat::a).state();
    if (!state.ended_at) return std::nullopt;
    return Verdict{.reason = state.lost ? Reason::top_out : Reason::goal};
  }
  const auto ended_at = [this](Seat seat) { return board(seat).state().ended_at.value_or(never); };
  const Seat first = ended_at(Seat::a) < ended_at(Seat::b) ? Seat::a : Seat::b;
  if (ended_at(first) == never) return std::nullopt;
  if (ended_at(first) == ended_at(other(first)))
    return objective_.verdict_of_tie(board(Seat::a).state(), board(Seat::b).state());
  // Until the other board is past that tick, it may yet end on it or before it.
  if (board(other(first)).clock() <= ended_at(first)) return std::nullopt;
  if (board(first).state().lost) return Verdict{other(first), Reason::top_out};
  return Verdict{first, Reason::goal};
}

Setup Round::position_of(Seat seat) const {
  const BoardState& state = board(seat).state();
  Setup position{state.field.to_rows(), state.next, state.hold};
  if (state.piece) position.pieces.insert(position.pieces.begin(), state.piece->kind);
  for (const Kind kind : side(seat).dealer.peek(max_setup_pieces / 2))
    position.pieces.push_back(kind);
  return position;
}

std::vector<Kind> Round::pieces_after_previews(Seat seat, std::size_t count) const {
  std::vector<Kind> kinds = side(seat).dealer.peek(count);
  kinds.resize(count);
  return kinds;
}

Tick Round::next_deadline() const {
  Tick deadline = never;
  for (const Seat seat : seats()) {
    Tick own = board(seat).next_deadline();
    if (!objective_.is_solo())
      own = std::min(own, board(other(seat)).state().ended_at.value_or(never) + 1);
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
  apply_at_own_clock(seat, action);
}

void Round::apply_at_own_clock(Seat seat, Action action) {
  side(seat).board.apply(action);
  serve(seat);
}

void Round::run_board(Seat seat, Tick tick) {
  while (side(seat).board.run_until(tick)) serve(seat);
}

/// Counts a board's clear, tops up its previews and delivers its attack.
void Round::serve(Seat seat) {
  Side& own = side(seat);
  own.clears.watch(own.board.state());
  while (own.board.wants_dig_row()) own.board.supply_dig_row(own.dig_rows.next_dig_holes());
  while (own.board.wants_piece()) own.board.supply(own.dealer.deal());

  for (const int rows : own.board.take_attacks()) {
    if (objective_.is_duel()) own.board.count_sent(attack(other(seat), rows));
  }
}

int Round::attack(Seat target, int rows) {
  return side(target).board.receive(side(target).garbage.make(rows, tick_));
}

}  // namespace rowduel
