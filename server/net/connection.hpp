#pragma once

#include <array>
#include <asio/ip/tcp.hpp>
#include <memory>
#include <string>

#include "server/lobby/visitor.hpp"

namespace rowduel::server {

class Connection;

/// What a connection needs from the server that owns it.
class ConnectionOwner {
 public:
  virtual ~ConnectionOwner() = default;

  virtual Tick now() = 0;
  /// The connection has output. Writes wait for `flush`, so that each reader costs one call.
  virtual void flush_soon(std::shared_ptr<Connection> connection) = 0;
  virtual void flush() = 0;
  virtual void forget(const std::shared_ptr<Connection>& connection) = 0;
};

/// One client's socket.
class Connection final : public Link, public std::enable_shared_from_this<Connection> {
 public:
  Connection(asio::ip::tcp::socket socket, std::string address, Lobby& lobby,
             ConnectionOwner& owner);

  void write(std::string_view line) override;
  void close() override;
  bool is_closing() const override { return closing_deadline_ != never; }
  const std::string& address() const override { return address_; }

  void start_reading();
  void refuse(const proto::Error& error) { visitor_.refuse(error, owner_.now()); }
  void check_timeouts(Tick now);
  void flush();

 private:
  void request_flush();
  void write_when_possible();
  void drop();

  asio::ip::tcp::socket socket_;
  std::string address_;
  ConnectionOwner& owner_;
  Visitor visitor_;
  std::array<char, 2048> input_{};
  std::string output_;
  bool wants_flush_ = false;
  bool is_blocked_ = false;
  bool is_overfull_ = false;
  Tick closing_deadline_ = never;
};

}  // namespace rowduel::server
