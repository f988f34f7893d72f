#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/board_state.hpp"
#include "common/round.hpp"
#include "common/seat.hpp"

// What each member means is written once, beside its range, in wire/state_keys.hpp.
namespace rowduel::proto {

enum class Phase : std::uint8_t { waiting, countdown, playing, paused, round_over, match_over };

constexpr bool is_running(Phase phase) {
  return phase != Phase::waiting && phase != Phase::match_over;
}

struct SeatState {
  std::string name;
  bool bot = false;
  bool ready = false;
  bool connected = true;
  bool pause = false;
  int wins = 0;
  std::optional<Tick> away_until;

  bool operator==(const SeatState&) const = default;
};

struct AckedBoard : BoardState {
  std::int64_t ack = 0;

  bool operator==(const AckedBoard&) const = default;
};

/// Everything that the people in a room see.
struct RoomState {
  Phase phase = Phase::waiting;
  int round = 0;
  Tick tick = 0;
  Tick clock = 0;
  std::optional<Tick> countdown_end;
  std::optional<Seat> winner;
  std::optional<Reason> reason;
  PerSeat<std::optional<SeatState>> seats;
  PerSeat<std::optional<AckedBoard>> boards;

  bool operator==(const RoomState&) const = default;
};

}  // namespace rowduel::proto
