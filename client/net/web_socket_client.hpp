#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/core/failure.hpp"

struct wslay_event_context;

namespace rowduel::client {

/// A client's side of `/ws`: it turns lines into bytes and back, and does no I/O.
class WebSocketClient {
 public:
  /// `room` is a hint for proxies, and may be empty.
  WebSocketClient(const Address& server, std::string_view room);
  WebSocketClient(const WebSocketClient&) = delete;
  WebSocketClient& operator=(const WebSocketClient&) = delete;
  ~WebSocketClient();

  /// Whole lines. They wait until the server has agreed to WebSocket.
  void write(std::string_view lines);
  /// Returns the lines that these bytes complete.
  std::string read(std::string_view bytes);
  /// The bytes to send now.
  std::string take_output();
  /// Why nothing more will be read.
  std::optional<Fault> end() const { return end_; }

 private:
  void read_handshake();

  wslay_event_context* frames_ = nullptr;
  bool is_upgraded_ = false;
  std::string expected_answer_;
  std::string input_;
  std::string lines_;
  std::string output_;
  std::optional<Fault> end_;
};

}  // namespace rowduel::client
