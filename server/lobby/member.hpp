#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/seat.hpp"
#include "common/tick.hpp"
#include "server/lobby/allowance.hpp"
#include "server/lobby/link.hpp"

namespace rowduel::server {

class Room;

/// Someone who has said hello. A player outlives its connection while its seat is kept.
struct Member {
  std::int64_t id = 0;
  /// Empty for a browser.
  std::string name;
  std::string token;
  /// Empty for a guest.
  std::string key_hash;
  bool is_bot = false;
  Tick last_heard = 0;
  /// Null while the member has no connection.
  Link* link = nullptr;

  Room* room = nullptr;
  std::optional<Seat> seat;
  bool is_paced = false;
  /// Watches whichever match is featured, and so may be in no room yet.
  bool follows = false;
  /// Has forfeited, and stays only to hear the result.
  bool is_leaving = false;
  /// The room owes it `joined` and a snapshot, in place of the next patch.
  bool is_newcomer = false;

  /// For what makes the whole room read something: chat, and changes of the rules.
  Allowance broadcasts{5, seconds(2)};
  /// The match of its latest high score, which it may name.
  std::string high_score;

  void write(std::string_view line, Tick patience = 0) const {
    if (link != nullptr) link->write(line, patience);
  }
  void send(const proto::ServerMessage& message) const { write(proto::encode_server(message)); }
};

}  // namespace rowduel::server
