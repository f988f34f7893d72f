#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>

namespace rowduel::server {

class Lobby;

struct Histogram {
  /// Each bucket's upper bound, in seconds. One more takes the rest.
  static constexpr std::array bounds{0.000025, 0.00005, 0.0001, 0.00025, 0.0005, 0.001,
                                     0.0025,   0.005,   0.01,   0.0167,  0.05,   0.25};

  std::array<std::uint64_t, bounds.size() + 1> counts{};
  double sum = 0;

  void observe(std::chrono::duration<double> time);
  std::uint64_t count() const { return std::reduce(counts.begin(), counts.end()); }
};

/// What the network side counts.
struct Counters {
  std::uint64_t bytes_received = 0;
  std::uint64_t bytes_sent = 0;
  std::uint64_t slow_readers = 0;
  Histogram tick_lateness;
  Histogram input_handling;
};

/// In Prometheus's text format.
std::string metrics_text(const Counters& counters, std::size_t connections, const Lobby& lobby);

}  // namespace rowduel::server
