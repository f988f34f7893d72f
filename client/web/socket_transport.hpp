#pragma once

#include "client/core/transport.hpp"

namespace rowduel::web {

/// A WebSocket to the server that served the page.
class SocketTransport final : public client::Transport {
 public:
  SocketTransport() = default;
  SocketTransport(const SocketTransport&) = delete;
  SocketTransport& operator=(const SocketTransport&) = delete;
  ~SocketTransport() override { close(); }

  void set_room_hint(const std::string& room) override { room_ = room; }
  void open() override;
  void close() final;
  void send(std::string_view bytes) override;
  Received receive() override;
  /// A page may not wait.
  void wait(client::Time /*limit*/) override {}

 private:
  std::string room_;
  /// The script's number for it. Empty while it is closed.
  std::string socket_;
};

/// From the script's milliseconds.
inline client::Time time_from(double milliseconds) {
  return client::Time(static_cast<client::Time::rep>(milliseconds * 1000));
}

}  // namespace rowduel::web
