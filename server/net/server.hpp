#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "server/attendance.hpp"
#include "server/web/public_address.hpp"

namespace rowduel::server {

struct ServerOptions {
  /// An address or a host name; empty for every address.
  std::string bind;
  // For each port, 0 takes any free one.
  std::uint16_t port = 0;
  std::optional<std::uint16_t> http_port;
  /// Here 0 is the same as the game's.
  std::optional<std::uint16_t> discovery_port;

  std::filesystem::path data_dir;
  /// With none, the database keeps the budget that it has.
  std::optional<std::int64_t> replay_bytes;
  std::string name;
  std::string password;
  /// What people should type, if not this machine's addresses.
  std::string advertise;
  /// If given, this machine's addresses are read from it.
  std::filesystem::path address_file;
  /// Addresses and networks, with commas between them.
  std::string trusted_proxies;

  // 0 is no limit.
  std::size_t max_connections = 10000;
  std::size_t max_connections_per_address = 256;
  std::size_t max_rooms = 5000;
  int drain_seconds = 60;

  /// A server for one player's own games has none, and so no tournaments either.
  bool has_organiser = false;
  /// If it is empty, the one in the data folder is used.
  std::string admin_password;
};

/// From the system's source of secure random numbers.
std::uint64_t system_entropy();

/// Serves one lobby, on the thread that calls `run`.
class Server {
 public:
  /// Listens at once. Throws std::runtime_error, with a line for the host, if it cannot.
  explicit Server(const ServerOptions& options);
  ~Server();

  const PublicAddress& public_address() const;

  const std::string& admin_password() const;
  /// Logs how to reach it.
  void log_addresses() const;
  /// From another thread, while it runs.
  Attendance attendance() const;
  /// SIGTERM and SIGHUP let running matches finish. SIGINT, or a later SIGTERM, ends them.
  void stop_on_signals();
  /// Returns after a stop, once the matches have been stored and the clients told.
  void run();
  /// Ends the running matches. May be called from any thread.
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace rowduel::server
