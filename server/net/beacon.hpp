#pragma once

#include <array>
#include <asio/ip/udp.hpp>
#include <functional>

#include "proto/discovery.hpp"
#include "server/lobby/allowance.hpp"
#include "server/net/hub.hpp"

namespace rowduel::server {

/// Answers the clients that look for servers.
class Beacon {
 public:
  /// Throws asio::system_error if the port cannot be had.
  Beacon(Hub& hub, const asio::ip::udp::endpoint& endpoint,
         std::function<proto::ServerInfo()> describe);

 private:
  void listen();
  void answer(std::string_view datagram);

  Hub& hub_;
  asio::ip::udp::socket socket_;
  std::function<proto::ServerInfo()> describe_;
  Allowance answers_{200, 1};
  asio::ip::udp::endpoint sender_;
  std::array<char, 2048> input_{};
};

}  // namespace rowduel::server
