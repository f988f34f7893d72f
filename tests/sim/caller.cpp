#include "tests/sim/caller.hpp"

#include <fmt/format.h>

namespace rowduel::sim {

Caller& Callers::connect() {
  Caller& caller = callers_.emplace_back(world_.transport_over(world_.add_cable()));
  caller.transport->open();
  return caller;
}

void Callers::hang_up_all() {
  for (const Caller& caller : callers_) caller.transport->close();
  callers_.clear();
}

void Callers::run_until(const std::function<bool()>& has_happened, const char* what) {
  for (const Time deadline = world_.now() + 60s; !has_happened();) {
    if (world_.now() > deadline)
      throw std::runtime_error(fmt::format("it waited in vain for {}", what));
    world_.step(50ms);
    for (Caller& caller : callers_) {
      if (!caller.is_closed) read(caller);
    }
  }
}

void Callers::read(Caller& caller) {
  const client::Transport::Received received = caller.transport->receive();
  caller.is_closed = received.end.has_value();
  caller.reader.append(received.bytes);
  while (const std::optional<std::string_view> line = caller.reader.next()) {
    auto message = std::get<proto::ServerMessage>(proto::decode_server(*line));
    if (const auto* ping = std::get_if<proto::Ping>(&message)) caller.send(proto::Pong{ping->id});
    if (const auto* joined = std::get_if<proto::Joined>(&message)) caller.joined = *joined;
    if (std::holds_alternative<proto::Left>(message)) caller.joined.reset();
    if (const auto* snapshot = std::get_if<proto::Snapshot>(&message))
      caller.state = snapshot->state;
    if (const auto* patch = std::get_if<proto::Patch>(&message)) {
      if (const auto error = proto::apply(caller.state, *patch))
        throw std::runtime_error(error->message);
    } else {
      caller.unread.push_back(std::move(message));
    }
  }
}

}  // namespace rowduel::sim
