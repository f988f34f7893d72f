#pragma once

#include <deque>

#include "client/core/time.hpp"

namespace rowduel::client {

/// A client's copy of the round's tick. It runs one trip behind the server's, so that garbage is
/// heard of before it is due.
class RoundClock {
 public:
  void start(Tick tick, Time round_trip, Time now);
  /// Corrects drift, from the tick in a pong that has just arrived.
  void trim(Tick tick, Time round_trip, Time now);
  Tick tick_at(Time now) const { return std::max<Tick>(0, ticks_in(now - origin_)); }

 private:
  Time origin_{};
  /// Where recent messages put tick 0. The earliest was the least delayed.
  std::deque<Time> origins_;
};

}  // namespace rowduel::client
