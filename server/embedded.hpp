#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "server/attendance.hpp"

namespace rowduel::server {

/// The real server, on a thread of the game, for as long as this object lives. It keeps its records
/// where `rowduel-server` does by default.
class EmbeddedServer {
 public:
  enum class Reach : std::uint8_t {
    /// A free loopback port.
    this_machine,
    /// Every address, with discovery and the page, on the usual ports or else free ones.
    lan,
  };

  /// Throws std::runtime_error if no port can be had.
  explicit EmbeddedServer(Reach reach, const std::string& name = {},
                          const std::string& password = {});
  ~EmbeddedServer();

  std::uint16_t port() const;
  /// What others can type to join.
  std::vector<std::string> lan_addresses() const;
  /// The link to the spectator page. Empty if nobody else could open it.
  std::string page() const;
  std::string admin_password() const;
  /// The link to the organiser's console, with its secret, for a browser on this machine.
  std::string console() const;
  static bool has_browser_game();
  Attendance attendance() const;

 private:
  struct Running;
  std::unique_ptr<Running> running_;
};

}  // namespace rowduel::server
