#include "server/net/server.hpp"

#include <sodium.h>
#include <spdlog/spdlog.h>

#include <asio/io_context.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "server/net/connection.hpp"
#include "server/net/game_clock.hpp"

namespace rowduel::server {
namespace {

using asio::ip::tcp;

constexpr Tick timeout_check_interval = ticks_per_second / 4;

std::uint64_t system_entropy() {
  std::uint64_t value = 0;
  randombytes_buf(&value, sizeof value);
  return value;
}

tcp::acceptor listen_on(asio::io_context& io, const tcp::endpoint& endpoint) {
  tcp::acceptor acceptor(io, endpoint.protocol());
  acceptor.set_option(tcp::acceptor::reuse_address(true));
  if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
  acceptor.bind(endpoint);
  acceptor.listen();
  return acceptor;
}

tcp::acceptor listen_as_told(asio::io_context& io, const ServerOptions& options) {
  if (!options.bind.empty()) {
    const auto found = tcp::resolver(io).resolve(options.bind, std::to_string(options.port),
                                                 tcp::resolver::numeric_service);
    return listen_on(io, found.begin()->endpoint());
  }
  try {
    return listen_on(io, {tcp::v6(), options.port});
  } catch (const asio::system_error& error) {
    if (error.code() == asio::error::address_in_use) throw;
    return listen_on(io, {tcp::v4(), options.port});  // The machine has no IPv6.
  }
}

tcp::acceptor listen(asio::io_context& io, const ServerOptions& options) {
  try {
    return listen_as_told(io, options);
  } catch (const asio::system_error& error) {
    throw std::runtime_error(
        error.code() == asio::error::address_in_use
            ? fmt::format("port {} is already in use: stop that program, or choose another --port",
                          options.port)
            : fmt::format("cannot listen on {} port {}: {}",
                          options.bind.empty() ? "any address," : options.bind, options.port,
                          error.code().message()));
  }
}

std::string text_of(const asio::ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  }
  return address.to_string();
}

}  // namespace

class Server::Loop final : public ConnectionOwner {
 public:
  explicit Loop(const ServerOptions& options)
      : options_(options),
        acceptor_(listen(io_, options)),
        port_(acceptor_.local_endpoint().port()) {}

  std::uint16_t port() const { return port_; }

  void run() {
    accept();
    io_.run();
  }

  void stop_soon() {
    asio::post(io_, [this] { stop(); });
  }

  void stop_on_signals() {
    signals_.emplace(io_, SIGINT, SIGTERM);
    signals_->async_wait([this](asio::error_code error, int signal) {
      if (error) return;
      spdlog::info("stopping on {}", signal == SIGINT ? "SIGINT" : "SIGTERM");
      stop();
    });
  }

  Tick now() override { return clock_.now(); }

  void flush_soon(std::shared_ptr<Connection> connection) override {
    unflushed_.push_back(std::move(connection));
  }

  void flush() override {
    // Flushing can drop a player, which gives the others something more to read.
    while (!unflushed_.empty()) {
      for (const auto& connection : std::exchange(unflushed_, {})) connection->flush();
    }
  }

  void forget(const std::shared_ptr<Connection>& connection) override {
    connections_.erase(connection);
    if (--count_by_address_[connection->address()] == 0) {
      count_by_address_.erase(connection->address());
    }
  }

 private:
  void accept() {
    acceptor_.async_accept(peer_, [this](asio::error_code error, tcp::socket socket) {
      if (error) {
        accept_later(error);
        return;
      }
      admit(std::move(socket));
      flush();
      keep_ticking();
      accept();
    });
  }

  /// Out of file descriptors, accepting again at once would spin a core.
  void accept_later(asio::error_code cause) {
    spdlog::warn("cannot accept a connection: {}", cause.message());
    accept_timer_.expires_after(std::chrono::milliseconds(250));
    accept_timer_.async_wait([this](asio::error_code) { accept(); });
  }

  void admit(tcp::socket socket) {
    const std::string address = text_of(peer_.address());
    const auto connection = std::make_shared<Connection>(std::move(socket), address, lobby_, *this);
    connections_.insert(connection);
    connection->start_reading();

    const auto exceeds = [](std::size_t count, std::size_t max) { return max != 0 && count > max; };
    if (exceeds(++count_by_address_[address], options_.max_connections_per_address)) {
      connection->refuse({proto::ErrorCode::server_full,
                          "The server has too many connections from your address."});
    } else if (exceeds(connections_.size(), options_.max_connections)) {
      connection->refuse({proto::ErrorCode::server_full, "The server is full."});
    }
  }

  /// An empty server sleeps until the next connection.
  void keep_ticking() {
    if (is_ticking_ || (connections_.empty() && lobby_.rooms().empty())) return;
    is_ticking_ = true;
    tick_timer_.expires_at(clock_.time_of(now() + 1));
    tick_timer_.async_wait([this](asio::error_code) {
      is_ticking_ = false;
      tick();
      keep_ticking();
    });
  }

  void tick() {
    const Tick time = now();
    lobby_.update(time);
    if (time >= next_timeout_check_) {
      next_timeout_check_ = time + timeout_check_interval;
      for (const auto& connection : std::vector(connections_.begin(), connections_.end())) {
        connection->check_timeouts(time);
      }
    }
    flush();
  }

  void stop() {
    for (const auto& connection : connections_) {
      connection->send(proto::Error{proto::ErrorCode::draining, "The server is shutting down."});
      connection->close();
    }
    flush();
    io_.stop();
  }

  ServerOptions options_;
  asio::io_context io_{1};
  tcp::acceptor acceptor_;
  std::uint16_t port_;
  tcp::endpoint peer_;
  asio::steady_timer accept_timer_{io_};
  asio::steady_timer tick_timer_{io_};
  std::optional<asio::signal_set> signals_;

  GameClock clock_;
  bool is_ticking_ = false;
  Tick next_timeout_check_ = 0;
  Lobby lobby_{system_entropy};
  std::unordered_set<std::shared_ptr<Connection>> connections_;
  std::unordered_map<std::string, std::size_t> count_by_address_;
  std::vector<std::shared_ptr<Connection>> unflushed_;
};

Server::Server(const ServerOptions& options) {
  if (sodium_init() < 0) throw std::runtime_error("the system has no source of random numbers");
  loop_ = std::make_unique<Loop>(options);
}

Server::~Server() = default;

std::uint16_t Server::port() const {
  return loop_->port();
}

void Server::stop_on_signals() {
  loop_->stop_on_signals();
}

void Server::run() {
  loop_->run();
}

void Server::stop() {
  loop_->stop_soon();
}

}  // namespace rowduel::server
