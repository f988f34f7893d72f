#pragma once

#include <array>
#include <asio/ip/tcp.hpp>
#include <memory>
#include <string>

#include "server/lobby/visitor.hpp"
#include "server/net/hub.hpp"

namespace rowduel::server {

/// One client's socket.
class Connection final : public Outlet {
 public:
  // With its executor's type known, a socket's handlers are called without indirection.
  using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

  Connection(Socket socket, std::string address, Hub& hub);

  void write(std::string_view line, Tick patience) override;
  void close() override;
  bool is_closing() const override { return closing_deadline_ != never; }
  const std::string& address() const override { return address_; }
  void flush() override;

  /// Refuses the client if the server is full.
  void start();
  void check_timeouts(Tick now);
  bool is_gone() const { return !socket_.is_open(); }

 private:
  void read();
  void take(std::string_view bytes);
  asio::error_code send_some();
  void write_when_possible();
  void drop();

  Socket socket_;
  std::string address_;
  Hub& hub_;
  Visitor visitor_;
  std::string output_;
  Tick skipped_ = hub_.clock.skipped();
  bool is_admitted_ = false;
  bool is_reading_ = false;
  bool is_blocked_ = false;
  bool is_overfull_ = false;
  Tick closing_deadline_ = never;
  std::array<char, 2048> input_{};
};

}  // namespace rowduel::server
