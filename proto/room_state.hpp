#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/board_state.hpp"
#include "common/round.hpp"
#include "common/seat.hpp"

// What each member means is written once, beside its range, in wire/state_keys.hpp.
namespace rowduel::proto {

enum class Phase : std::uint8_t { waiting, countdown, playing, paused, round_over, match_over };

constexpr bool is_running(Phase phase) {
  return phase != Phase::waiting && phase != Phase::match_over;
}

/// A round or a match has just been decided.
constexpr bool has_ended(Phase phase) {
  return phase == Phase::round_over || phase == Phase::match_over;
}

/// Says why a match was forfeited.
enum class Forfeit : std::uint8_t { away, left, removed, withdrawn };

struct SeatState {
  std::string name;
  bool bot = false;
  bool ready = false;
  bool connected = true;
  bool pause = false;
  int wins = 0;
  std::optional<Tick> away_until;
  std::int64_t id = 0;
  int streak = 0;
  std::optional<bool> weak_link;

  bool operator==(const SeatState&) const = default;
};

/// A paced board is sent with this many pieces beyond its previews. Its player can place that many
/// within one round trip, and still see every preview.
constexpr std::size_t later_count = 4;

struct AckedBoard : BoardState {
  std::int64_t ack = 0;
  std::optional<std::vector<Kind>> later;

  bool operator==(const AckedBoard&) const = default;
};

struct Person {
  std::int64_t id = 0;
  std::string name;
  bool away = false;

  bool operator==(const Person&) const = default;
};

struct SeatSummary {
  std::string name;
  int lines = 0;
  int attack = 0;
  int pieces = 0;
  std::vector<int> heights;
  std::optional<int> rating;
  std::optional<int> rating_change;
  Tally clears;

  bool operator==(const SeatSummary&) const = default;
};

/// In a duel, the last round's winner began to pull ahead at this moment.
struct TurningPoint {
  Tick played = 0;
  Tick in_replay = 0;

  bool operator==(const TurningPoint&) const = default;
};

struct RoundSummary {
  Tick ticks = 0;
  std::optional<Seat> winner;

  bool operator==(const RoundSummary&) const = default;
};

struct Summary {
  std::string match;
  Tick ticks = 0;
  PerSeat<std::optional<SeatSummary>> seats;
  std::optional<int> rank;
  std::optional<std::string> problem;
  std::vector<int> chances;
  std::optional<TurningPoint> turning_point;
  std::vector<RoundSummary> rounds;

  bool operator==(const Summary&) const = default;
};

/// Says how one player stood as a match began.
struct Introduction {
  int rating = 0;
  bool provisional = false;
  int earlier_wins = 0;

  bool operator==(const Introduction&) const = default;
};

/// Holds everything that the people in a room see.
struct RoomState {
  Phase phase = Phase::waiting;
  int round = 0;
  Tick tick = 0;
  Tick clock = 0;
  std::optional<Tick> countdown_end;
  std::optional<Tick> pause_end;
  std::optional<Seat> winner;
  std::optional<Reason> reason;
  PerSeat<std::optional<SeatState>> seats;
  PerSeat<std::optional<AckedBoard>> boards;
  std::optional<Summary> summary;

  std::optional<std::int64_t> maker;
  int spectators = 0;
  std::vector<Person> watchers;
  std::vector<Person> queue;
  std::optional<Tick> ready_in;
  std::optional<bool> queue_held;
  std::optional<int> pauses;
  std::optional<Forfeit> forfeit;
  std::optional<PerSeat<std::optional<Introduction>>> introductions;

  bool operator==(const RoomState&) const = default;
};

/// Returns the first in the queue who is not away, or null if nobody is waiting for a seat.
inline const Person* next_in_line(const RoomState& state) {
  for (const Person& person : state.queue) {
    if (!person.away && !state.queue_held) return &person;
  }
  return nullptr;
}

}  // namespace rowduel::proto
