#pragma once

#include <asio/ip/tcp.hpp>
#include <memory>

#include "server/net/listener.hpp"
#include "server/web/site.hpp"

namespace rowduel::server {

/// Serves a site on the server's own loop. Only its source file knows RESTinio.
class HttpServer {
 public:
  /// Throws asio::system_error if the port cannot be had.
  HttpServer(NetContext& net, Site& site, Listener& listener,
             const asio::ip::tcp::endpoint& endpoint);
  ~HttpServer();

  std::uint16_t port() const;
  /// A few calls a second are enough.
  void maintain(Tick now);

 private:
  class Impl;
  std::shared_ptr<Impl> impl_;
};

}  // namespace rowduel::server
