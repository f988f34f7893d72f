#pragma once

#include <string>
#include <string_view>

#include "proto/codec.hpp"

namespace rowduel::server {

/// The way back to one client: a socket, or a test's stand-in. No call re-enters the lobby.
class Link {
 public:
  virtual ~Link() = default;

  virtual void write(std::string_view line) = 0;
  /// Hangs up once what was written has gone out.
  virtual void close() = 0;
  virtual bool is_closing() const = 0;
  /// Who is at the other end, for the log.
  virtual const std::string& address() const = 0;

  void send(const proto::ServerMessage& message) { write(proto::encode_server(message)); }
};

}  // namespace rowduel::server
