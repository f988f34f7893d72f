#include "server/lobby/rooms/interest.hpp"

#include <algorithm>

namespace rowduel::server {
namespace {

using proto::Phase;
using proto::Stage;

/// One large attack can end the round for a stack that reaches this high.
constexpr float last_moments_reach = 0.6F;
constexpr int last_lines_of_race = 8;
constexpr Tick last_moments_of_time_limit = seconds(10);

int importance_of(Stage stage) {
  if (proto::is_final(stage)) return 2;
  const bool leads_to_final =
      stage == Stage::semi_final || stage == Stage::winners_final || stage == Stage::losers_final;
  return leads_to_final ? 1 : 0;
}

}  // namespace

bool is_on_air(const Room& room) {
  // A match that is over is still running while it is being stored.
  return room.is_running() && room.referee()->phase() != Phase::match_over && !room.is_locked() &&
         !room.is_kept_back();
}

Interest interest_of(const Room& room, Tick now) {
  const std::optional<proto::RoomPurpose>& tournament = room.options().tournament;
  return {room.phase() != Phase::paused,
          tournament.has_value(),
          !room.referee()->is_idle(now),
          room.rules().players,
          static_cast<int>(std::ranges::count(room.seating().players(), false, &Member::is_bot)),
          tournament ? importance_of(tournament->round.stage) : 0};
}

int closeness_of(const Room& room) {
  const std::optional<int> chance = room.referee()->percent_chance();
  if (!chance) return 0;
  const int lead = std::abs(*chance - 50);
  const auto [a, b] = room.referee()->wins();
  const bool is_match_point = std::max(a, b) + 1 == room.rules().first_to;
  return (lead < 15 ? 2 : lead < 30 ? 1 : 0) + (a == b ? 1 : 0) + (is_match_point ? 1 : 0);
}

bool is_in_last_moments(const Room& room, Tick now) {
  const Referee& referee = *room.referee();
  if (room.rules().players == 1 || referee.is_idle(now)) return false;
  // The knockout is replayed into the next round's countdown.
  if (room.phase() == Phase::countdown) return referee.wins() != PerSeat<int>{};
  if (room.phase() != Phase::playing) return room.phase() == Phase::round_over;

  const Objective objective = objective_of(room.rules());
  if (referee.round().tick() >= objective.time_limit() - last_moments_of_time_limit) return true;
  return std::ranges::any_of(both_seats, [&](Seat seat) {
    const BoardState& board = referee.round().board(seat).state();
    const std::optional<Progress> race = objective.progress_of(board);
    return reach_of(board) >= last_moments_reach || (race && race->left() <= last_lines_of_race);
  });
}

}  // namespace rowduel::server
