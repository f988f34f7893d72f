#include "common/board.hpp"

#include <algorithm>
#include <utility>

#include "common/levels.hpp"

namespace rowduel {
namespace {

BoardState opening_state(const Rules& rules, Seat seat) {
  BoardState state;
  state.field = Field(rules.width, rules.height);
  if (const std::optional<Setup>& setup = rules.setup_of(seat)) {
    state.field.set_rows(setup->rows);
    if (rules.hold) state.hold = setup->hold;
  }
  if (rules.dig > 0) state.dig = Dig{rules.dig};
  if (rules.preset == Preset::league) state.chain = 0;
  state.level = rules.starting_level(seat);
  return state;
}

}  // namespace

Board::Board(const Rules& rules, Seat seat) : Board(rules, seat, opening_state(rules, seat)) {}

Board::Board(const Rules& rules, Seat seat, BoardState state)
    : objective_(objective_of(rules)),
      preset_(rules.preset),
      kicks_(rules.kicks),
      spins_(rules.spins),
      allows_hold_(rules.hold),
      has_gravity_(rules.gravity),
      is_easy_(rules.is_easy(seat)),
      keeps_level_(is_easy_ || objective_.keeps_level()),
      starting_level_(rules.starting_level(seat)),
      rise_cap_(rules.garbage_cap),
      state_(std::move(state)),
      clock_(state_.tick) {}

Tick Board::next_deadline() const {
  if (state_.ended_at) return never;
  const bool speeds_up = objective_.is_duel() && !keeps_level_ && state_.level < max_level;
  Tick deadline =
      std::min(objective_.time_limit(), speeds_up ? next_speed_up_after(clock_) : never);
  if (!state_.piece) return deadline;
  if (state_.fall_at) {
    deadline =
        std::min(deadline, (*state_.fall_at + milliticks_per_tick - 1) / milliticks_per_tick);
  }
  deadline = std::min({deadline, state_.lock_at.value_or(never), state_.drop_at.value_or(never)});
  return std::max(deadline, clock_ + 1);
}

bool Board::run_until(Tick tick) {
  const int pieces_before = state_.pieces;
  for (Tick deadline = next_deadline(); deadline <= tick; deadline = next_deadline()) {
    state_.tick = clock_ = deadline;
    meet_deadlines();
    if (state_.pieces != pieces_before) return true;
  }
  clock_ = std::max(clock_, tick);
  return false;
}

void Board::meet_deadlines() {
  if (clock_ >= objective_.time_limit()) return end(false);
  update_level();
  if (!state_.piece) return;
  if (state_.drop_at.value_or(never) <= clock_) {
    if (!is_grounded(state_.field, *state_.piece)) state_.last_turn = Turn::none;
    state_.piece = landing(state_.field, *state_.piece);
    lock(false);
  } else if (state_.lock_at.value_or(never) <= clock_) {
    lock(false);
  }
  while (state_.piece && state_.fall_at && *state_.fall_at <= clock_ * milliticks_per_tick) {
    state_.piece = state_.piece->moved({0, -1});
    state_.last_turn = Turn::none;
    *state_.fall_at += fall_time();
    settle();
  }
}

void Board::apply(Action action) {
  if (!state_.piece) return;
  if (action == Action::hold) {
    swap_with_hold();
  } else {
    move_piece(action);
  }
}

void Board::move_piece(Action action) {
  const std::optional<Move> move = try_move(state_.field, *state_.piece, action, kicks_);
  if (!move && action != Action::drop) return;
  state_.tick = clock_;
  if (move) {
    state_.score += drop_points_of(preset_, action, state_.piece->y - move->piece.y);
    state_.piece = move->piece;
    state_.last_turn = move->turn;
  }
  if (action == Action::drop) {
    lock(true);
    return;
  }
  const bool has_touched = state_.drop_at.has_value();
  if (has_touched && state_.resets > 0) --state_.resets;
  settle();
}

void Board::swap_with_hold() {
  if (!allows_hold_ || state_.hold_used) return;
  state_.tick = clock_;
  state_.hold_used = true;
  if (const std::optional<Kind> held = std::exchange(state_.hold, state_.piece->kind)) {
    enter(*held);
  } else {
    enter_next();
  }
}

void Board::supply(Kind kind) {
  state_.next.push_back(kind);
  if (!state_.piece) enter_next();
}

bool Board::wants_dig_row() const {
  return state_.dig && !state_.ended_at && std::ssize(state_.dig->next) < state_.field.height() / 2;
}

void Board::supply_dig_row(Columns holes) {
  state_.dig->next.push_back(holes);
  const bool is_opening = state_.pieces == 0 && !state_.piece;
  if (is_opening && !top_up_dig()) end(true);
}

void Board::enter_next() {
  state_.piece.reset();
  if (state_.next.empty()) return;
  const Kind kind = state_.next.front();
  state_.next.erase(state_.next.begin());
  enter(kind);
}

void Board::enter(Kind kind) {
  state_.piece = spawn(state_.field, kind);
  if (!state_.piece) {
    end(true);
    return;
  }
  state_.fall_at = state_.drop_at = std::nullopt;
  state_.resets = lock_resets;
  state_.lowest_row = state_.piece->bottom();
  state_.last_turn = Turn::none;
  settle();
}

/// Sets the deadlines for a piece that has just appeared or moved.
void Board::settle() {
  if (!has_gravity_) return;
  if (const int bottom = state_.piece->bottom(); bottom < state_.lowest_row) {
    state_.lowest_row = bottom;
    state_.resets = lock_resets;
  }
  if (!is_grounded(state_.field, *state_.piece)) {
    state_.lock_at.reset();
    if (!state_.fall_at) {
      state_.fall_at = clock_ * milliticks_per_tick + fall_time();
    }
  } else if (state_.resets == 0) {
    lock(false);
  } else {
    state_.fall_at.reset();
    state_.lock_at = clock_ + (is_easy_ ? easy_lock_delay : lock_delay);
    if (!state_.drop_at) state_.drop_at = clock_ + stall_limit;
  }
}

void Board::lock(bool dropped) {
  const Piece piece = *state_.piece;
  const bool is_classic = preset_ == Preset::classic;
  const Spin spin =
      is_classic ? Spin::none : spin_of(state_.field, piece, state_.last_turn, spins_);
  state_.field.place(piece);
  state_.last_lock = Lock{piece, clock_, dropped};
  state_.hold_used = false;
  ++state_.pieces;

  const int garbage_before = state_.dig ? state_.field.garbage_rows() : 0;
  const int lines = clear_rows(spin);
  if (state_.dig)
    state_.dig->left -= std::min(state_.dig->left, garbage_before - state_.field.garbage_rows());
  const int may_rise = is_classic || lines == 0 ? rise_cap_ : 0;
  const bool is_out_of_sight = lines == 0 && piece.bottom() >= state_.field.height();
  if (objective_.is_reached_by(state_)) {
    end(false);
  } else if (is_out_of_sight || !raise_due_garbage(may_rise) || !top_up_dig()) {
    end(true);
  } else {
    enter_next();
  }
}

/// Removes full rows, scores them and sends the attack. Returns how many there were.
int Board::clear_rows(Spin spin) {
  Clear clear{.piece = state_.pieces, .rows = state_.field.remove_full_rows(), .spin = spin};
  const int lines = clear.lines();
  int surge = 0;
  if (lines == 0) {
    state_.combo = 0;
    if (spin == Spin::none) return 0;
  } else if (preset_ != Preset::classic) {
    clear.combo = state_.combo++;
    clear.perfect = state_.field.stack_height() == 0;
    const bool goes_on = keeps_run(preset_, clear);
    clear.back_to_back = std::exchange(state_.back_to_back, goes_on) && goes_on;
    if (!goes_on) surge = surge_of(preset_, state_.chain.value_or(0));
    if (state_.chain) state_.chain = clear.back_to_back ? *state_.chain + 1 : 0;
  }
  state_.score += points_of(preset_, clear, state_.level);
  state_.lines += lines;
  update_level();

  // A surge goes as three attacks, each with holes of its own.
  const int third = (surge + 1) / 3;
  for (const int rows : {third, third, surge - 2 * third, attack_of(preset_, clear)}) send(rows);
  state_.last_clear = std::move(clear);
  return lines;
}

void Board::send(int rows) {
  const int queued = static_cast<int>(state_.incoming.size());
  const int cancelled = preset_ == Preset::classic ? 0 : std::min(rows, queued);
  state_.incoming.erase(state_.incoming.begin(), state_.incoming.begin() + cancelled);
  state_.attack += rows;
  state_.cancelled += cancelled;
  if (rows > cancelled) outgoing_.push_back(rows - cancelled);
}

/// Returns false if a row would push the stack past the hidden rows.
bool Board::raise_due_garbage(int most) {
  std::vector<GarbageRow>& queue = state_.incoming;
  for (; most > 0 && !queue.empty() && queue.front().due <= clock_; --most) {
    if (!state_.field.raise(queue.front().holes)) return false;
    queue.erase(queue.begin());
    ++state_.raised;
  }
  return true;
}

/// Returns false if a row would push the stack past the hidden rows.
bool Board::top_up_dig() {
  if (!state_.dig) return true;
  std::vector<Columns>& next = state_.dig->next;
  const int wanted = std::min(state_.dig->left, state_.field.height() / 2);
  for (int rows = state_.field.garbage_rows(); rows < wanted && !next.empty(); ++rows) {
    if (!state_.field.raise(next.front())) return false;
    next.erase(next.begin());
  }
  return true;
}

std::int64_t Board::fall_time() const {
  return is_easy_ ? easy_milliticks_per_row : milliticks_per_row(state_.level);
}

void Board::update_level() {
  if (keeps_level_) return;
  const Tick gained =
      state_.lines / lines_per_level + (objective_.is_duel() ? speed_ups_by(clock_) : 0);
  state_.level = static_cast<int>(std::min<Tick>(max_level, starting_level_ + gained));
}

void Board::end(bool lost) {
  state_.piece.reset();
  state_.fall_at = state_.lock_at = state_.drop_at = std::nullopt;
  state_.ended_at = clock_;
  state_.lost = lost;
}

std::vector<int> Board::take_attacks() {
  return std::exchange(outgoing_, {});
}

int Board::receive(std::span<const GarbageRow> rows) {
  rows = rows.first(std::min(rows.size(), max_queued_rows - state_.incoming.size()));
  state_.incoming.insert(state_.incoming.end(), rows.begin(), rows.end());
  return static_cast<int>(rows.size());
}

}  // namespace rowduel
