#include "server/net/connection.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace rowduel::server {
namespace {

/// How long a client gets to read its last error.
constexpr Tick closing_time = seconds(2);

}  // namespace

Connection::Connection(asio::ip::tcp::socket socket, std::string address, Lobby& lobby,
                       ConnectionOwner& owner)
    : socket_(std::move(socket)),
      address_(std::move(address)),
      owner_(owner),
      visitor_(lobby, *this, owner.now()) {
  // These fail only if the peer has already gone, which the first read reports.
  asio::error_code ignored;
  socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  socket_.non_blocking(true, ignored);
}

void Connection::start_reading() {
  socket_.async_read_some(
      asio::buffer(input_), [self = shared_from_this()](asio::error_code error, std::size_t size) {
        if (error || !self->socket_.is_open()) {
          self->drop();
        } else {
          self->visitor_.receive({self->input_.data(), size}, self->owner_.now());
          self->start_reading();
        }
        self->owner_.flush();
      });
}

void Connection::write(std::string_view line) {
  if (is_closing()) return;
  if (output_.size() + line.size() > proto::max_queued_bytes) {
    is_overfull_ = true;
    close();
    return;
  }
  output_ += line;
  request_flush();
}

void Connection::close() {
  if (is_closing()) return;
  closing_deadline_ = owner_.now() + closing_time;
  request_flush();
}

void Connection::request_flush() {
  if (!std::exchange(wants_flush_, true)) owner_.flush_soon(shared_from_this());
}

void Connection::check_timeouts(Tick now) {
  if (now >= closing_deadline_) {
    drop();
  } else {
    visitor_.check_silence(now);
  }
}

void Connection::flush() {
  wants_flush_ = false;
  if (!socket_.is_open()) return;
  if (is_overfull_) {
    spdlog::info("{}: dropped, with {} bytes that it has not read", address_, output_.size());
    drop();
    return;
  }
  if (is_blocked_) return;

  asio::error_code error;
  if (!output_.empty()) output_.erase(0, socket_.write_some(asio::buffer(output_), error));
  if (error && error != asio::error::would_block) {
    // The peer has gone, but its last lines, perhaps a "leave", may still be waiting to be read.
    output_.clear();
  } else if (!output_.empty()) {
    write_when_possible();
  } else if (is_closing()) {
    // Closing with unread input resets the socket, and the peer may lose its last line. So stop
    // only the sending half, and read on until the peer hangs up.
    socket_.shutdown(asio::socket_base::shutdown_send, error);
  }
}

void Connection::write_when_possible() {
  is_blocked_ = true;
  socket_.async_wait(asio::socket_base::wait_write, [self = shared_from_this()](asio::error_code) {
    self->is_blocked_ = false;
    self->request_flush();
    self->owner_.flush();
  });
}

void Connection::drop() {
  if (!socket_.is_open()) return;
  closing_deadline_ = 0;
  asio::error_code ignored;
  socket_.close(ignored);
  visitor_.disconnect(owner_.now());
  owner_.forget(shared_from_this());
}

}  // namespace rowduel::server
