#pragma once

#include <optional>
#include <string>

#include "common/seat.hpp"
#include "common/tick.hpp"
#include "server/lobby/link.hpp"

namespace rowduel::server {

class Room;

/// Someone who has said hello. A player outlives its connection while its seat is kept.
struct Member {
  std::string name;
  std::string token;
  bool is_bot = false;
  Tick last_heard = 0;
  /// Null while the member has no connection.
  Link* link = nullptr;

  Room* room = nullptr;
  std::optional<Seat> seat;
  bool is_paced = false;
  /// Watches whichever match is featured, and so may be in no room yet.
  bool follows = false;

  void write(std::string_view line) const {
    if (link != nullptr) link->write(line);
  }
  void send(const proto::ServerMessage& message) const { write(proto::encode_server(message)); }
};

}  // namespace rowduel::server
