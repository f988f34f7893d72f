#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

namespace rowduel::server {

struct ServerOptions {
  /// An address or a host name; empty for every address.
  std::string bind;
  /// 0 takes any free port.
  std::uint16_t port = 0;
  // 0 is no limit.
  std::size_t max_connections = 10000;
  std::size_t max_connections_per_address = 256;
};

/// Serves one lobby over TCP, on the thread that calls `run`.
class Server {
 public:
  /// Listens at once. Throws std::runtime_error, with a line for the host, if it cannot.
  explicit Server(const ServerOptions& options);
  ~Server();

  std::uint16_t port() const;

  void stop_on_signals();
  /// Returns after a stop, once the clients have been told.
  void run();
  /// May be called from any thread.
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace rowduel::server
