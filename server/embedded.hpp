#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace rowduel::server {

/// The real server, on a thread of the game, for as long as this object lives.
class EmbeddedServer {
 public:
  enum class Reach : std::uint8_t {
    /// A free loopback port.
    this_machine,
    /// Every address, on the usual port or else a free one.
    lan,
  };

  /// Throws std::runtime_error if no port can be had.
  explicit EmbeddedServer(Reach reach);
  ~EmbeddedServer();

  std::uint16_t port() const;
  /// What others can type to join.
  std::vector<std::string> lan_addresses() const;

 private:
  struct Running;
  std::unique_ptr<Running> running_;
};

}  // namespace rowduel::server
