#include "client/bot/bot_player.hpp"

#include <algorithm>
#include <array>

#include "common/bot/planner.hpp"

namespace rowduel::client {

double pace_of_bot_level(int level) {
  constexpr std::array<double, max_bot_level> paces{0.3, 0.45, 0.6, 0.8, 1, 1.3, 1.6, 2, 2.5, 3};
  return paces.at(static_cast<std::size_t>(level - 1));
}

BotPlayer::BotPlayer(Session& session, double pieces_per_second)
    : session_(session), piece_time_(static_cast<Time::rep>(1e6 / pieces_per_second)) {}

void BotPlayer::act(Time now) {
  const std::optional<Seat> seat = session_.seat();
  if (!seat || session_.status() != Session::Status::joined) return;
  be_polite(*seat, now);
  if (session_.can_play()) {
    play(*seat, now);
  } else {
    piece_number_ = -1;
  }
}

void BotPlayer::be_polite(Seat seat, Time now) {
  const proto::RoomState& state = session_.state();
  const std::optional<proto::SeatState>& own = state.seats[seat];
  const std::optional<proto::SeatState>& opponent = state.seats[other(seat)];
  const bool wants_pause = opponent && opponent->pause && !opponent->bot;
  if (!own || (own->ready && own->pause == wants_pause)) {
    next_request_ = now;
  } else if (now >= next_request_) {
    next_request_ = now + 500ms;  // The answer is on its way.
    own->ready ? session_.ask_pause(wants_pause) : session_.ready();
  }
}

void BotPlayer::play(Seat seat, Time now) {
  const BoardState& board = *session_.board(seat);
  if (board.pieces != piece_number_) {
    // Counting from the last drop's deadline keeps the pace exact at any frame rate.
    const bool is_on_time =
        piece_number_ >= 0 && std::chrono::abs(now - drop_at_) < piece_time_ / 2;
    drop_at_ = (is_on_time ? drop_at_ : now) + piece_time_;
    next_step_ = now + std::min<Time>(piece_time_ / 4, 400ms);
    piece_number_ = board.pieces;
    plan_.clear();
  }
  // When gravity is fast, waiting would only lose the way.
  const bool is_hurried = board.level >= 10 && session_.rules().gravity;
  while (board.piece && board.pieces == piece_number_ && (now >= next_step_ || is_hurried)) {
    if (plan_.empty() || board.piece != expected_) plan_ = bot::plan(board, session_.rules().hold);
    expected_ = board.piece;
    if (plan_.empty() || (plan_.front() == Action::drop && now < drop_at_)) return;

    const Time fair_share = (drop_at_ - now) / std::ssize(plan_);
    next_step_ = now + std::clamp<Time>(fair_share, 0ms, std::min<Time>(piece_time_ / 8, 150ms));
    session_.play(plan_.front(), now);
    plan_.erase(plan_.begin());
    // With no prediction, the effect shows only once the server has answered.
    if (board.piece == expected_) return;
    expected_ = board.piece;
  }
}

}  // namespace rowduel::client
