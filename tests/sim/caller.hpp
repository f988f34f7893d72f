#pragma once

#include <list>

#include "proto/line_reader.hpp"
#include "tests/sim/world.hpp"

namespace rowduel::sim {

/// One connection of a plain program. It keeps its room's state, and answers pings.
struct Caller {
  std::unique_ptr<client::Transport> transport;
  proto::LineReader reader{proto::max_queued_bytes};
  std::deque<proto::ServerMessage> unread;
  std::optional<proto::Joined> joined;
  proto::RoomState state;
  std::int64_t seq = 0;
  bool is_closed = false;

  void send(const proto::ClientMessage& message) const {
    transport->send(proto::encode_client(message));
  }
};

/// Lets a script be written step by step: each call runs the world until it has its answer.
class Callers {
 public:
  explicit Callers(World& world) : world_(world) {}

  Caller& connect();
  void hang_up_all();
  /// Throws std::runtime_error if it does not happen within a minute of the world's time.
  void run_until(const std::function<bool()>& has_happened, const char* what);
  /// An error if it is refused, or if the connection closes.
  template <class Answer>
  proto::Checked<Answer> ask(Caller& caller, const proto::ClientMessage& request);

 private:
  static void read(Caller& caller);

  World& world_;
  std::list<Caller> callers_;
};

template <class Answer>
proto::Checked<Answer> Callers::ask(Caller& caller, const proto::ClientMessage& request) {
  caller.unread.clear();
  caller.send(request);
  std::optional<proto::Checked<Answer>> found;
  run_until(
      [&] {
        for (; !found && !caller.unread.empty(); caller.unread.pop_front()) {
          if (const auto* answer = std::get_if<Answer>(&caller.unread.front())) found = *answer;
          if (const auto* error = std::get_if<proto::Error>(&caller.unread.front())) found = *error;
        }
        return found || caller.is_closed;
      },
      "an answer");
  return found.value_or(proto::Error{proto::ErrorCode::timeout, "The connection closed."});
}

}  // namespace rowduel::sim
