#include "server/embedded.hpp"

#include <spdlog/spdlog.h>

#include <thread>

#include "proto/limits.hpp"
#include "server/net/addresses.hpp"
#include "server/net/server.hpp"

namespace rowduel::server {
namespace {

std::unique_ptr<Server> listen(EmbeddedServer::Reach reach) {
  if (reach == EmbeddedServer::Reach::this_machine) {
    return std::make_unique<Server>(ServerOptions{.bind = "127.0.0.1"});
  }
  try {
    return std::make_unique<Server>(ServerOptions{.port = proto::default_port});
  } catch (const std::runtime_error&) {
    return std::make_unique<Server>(ServerOptions{});
  }
}

}  // namespace

struct EmbeddedServer::Running {
  std::unique_ptr<Server> server;
  std::jthread thread;
};

EmbeddedServer::EmbeddedServer(Reach reach) : running_(std::make_unique<Running>()) {
  spdlog::set_level(spdlog::level::warn);
  running_->server = listen(reach);
  running_->thread = std::jthread(&Server::run, running_->server.get());
}

EmbeddedServer::~EmbeddedServer() {
  running_->server->stop();
}

std::uint16_t EmbeddedServer::port() const {
  return running_->server->port();
}

std::vector<std::string> EmbeddedServer::lan_addresses() const {
  return server::lan_addresses(port());
}

}  // namespace rowduel::server
