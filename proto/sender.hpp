#pragma once

#include <cstdint>

namespace rowduel::proto {

/// Who may send a request. Every request has a `sender`, and the server does not compile without
/// it.
enum class Sender : std::uint8_t {
  /// Even a connection that only reads, and has no name.
  anyone,
  /// A player or a guest.
  named,
  /// Someone who has signed in with a key or a proof.
  player,
  /// Whoever runs the room that they are in.
  maker,
  organiser
};

}  // namespace rowduel::proto
