#pragma once

#include <string_view>

#include "proto/line_reader.hpp"
#include "server/lobby/link.hpp"
#include "server/lobby/lobby.hpp"

namespace rowduel::server {

/// One connection's way into the lobby: turns its bytes into messages, and holds it to the limits
/// on size, rate and silence.
class Visitor {
 public:
  Visitor(Lobby& lobby, Link& link, Tick now);

  void receive(std::string_view bytes, Tick now);
  /// A request is with the disk, and later lines are held back. Read no more until it is answered,
  /// and then call `receive`, even with nothing.
  bool is_waiting() const { return lobby_.is_busy_with(link_); }
  /// The server stood still for this long, so lines that were sent at a fair rate have piled up.
  void excuse(Tick gap);
  /// Pings a silent client, and in the end drops it. A few calls a second are enough.
  void check_silence(Tick now);
  /// Sends the error, and hangs up if its code says so.
  void refuse(const proto::Error& error, Tick now);
  /// The connection is gone. Call this before the link is destroyed.
  void disconnect(Tick now) { lobby_.disconnect(link_, now); }

 private:
  std::optional<std::string_view> next_line();
  Refusal take_line(std::string_view line);

  Lobby& lobby_;
  Link& link_;
  proto::LineReader reader_{proto::max_line_bytes};
  Tick connected_at_;
  Tick last_heard_;
  Tick last_pinged_ = 0;
  /// How many more lines may arrive at once.
  Tick allowance_ = proto::message_burst;
};

}  // namespace rowduel::server
