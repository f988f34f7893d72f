#include "server/net/connection.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace rowduel::server {
namespace {

/// How long a client gets to read its last error.
constexpr Tick closing_time = seconds(2);

constexpr std::size_t kept_output_bytes = 4096;

}  // namespace

Connection::Connection(Socket socket, std::string address, Hub& hub)
    : socket_(std::move(socket)),
      address_(std::move(address)),
      hub_(hub),
      visitor_(hub.lobby, *this, hub.clock.now()) {
  // These fail only if the peer has already gone, which the first read reports.
  asio::error_code ignored;

  socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  socket_.set_option(asio::socket_base::send_buffer_size(send_buffer_bytes), ignored);
  socket_.non_blocking(true, ignored);
}

void Connection::start() {
  const Refusal refusal = hub_.gate.check(address_);
  is_admitted_ = !refusal;
  refusal ? visitor_.refuse(*refusal, hub_.clock.now()) : hub_.gate.add(address_);
  read();
}

void Connection::read() {
  is_reading_ = true;
  socket_.async_read_some(asio::buffer(input_), [this, self = shared_from_this()](
                                                    asio::error_code error, std::size_t size) {
    is_reading_ = false;
    if (error || is_gone()) {
      drop();
      return hub_.flusher.flush_urgent();
    }
    hub_.meters.bytes_received += size;
    take({input_.data(), size});
    const auto arrived_at = hub_.clock.last_reading();
    hub_.flusher.flush_urgent();
    hub_.meters.input_handling.observe(GameClock::Clock::now() - arrived_at);
  });
}

void Connection::take(std::string_view bytes) {
  const Tick now = hub_.clock.now();
  visitor_.excuse(hub_.clock.skipped() - std::exchange(skipped_, hub_.clock.skipped()));
  visitor_.receive(bytes, now);
  if (!visitor_.is_waiting()) read();
}

void Connection::write(std::string_view line, Tick patience) {
  if (is_closing()) return;
  // A reader is slow only if it leaves unread what it has been offered.
  if (output_.size() + line.size() > proto::max_queued_bytes) send_some();
  if (output_.size() + line.size() > proto::max_queued_bytes) {
    is_overfull_ = true;
    close();
    return;
  }
  output_ += line;
  hub_.flusher.request(*this, patience);
}

void Connection::close() {
  if (is_closing()) return;
  closing_deadline_ = hub_.clock.now() + closing_time;
  hub_.flusher.request(*this, 0);
}

void Connection::check_timeouts(Tick now) {
  if (now >= closing_deadline_) {
    drop();
  } else {
    visitor_.check_silence(now);
  }
}

void Connection::flush() {
  if (is_gone()) return;
  if (is_overfull_) {
    spdlog::info("{}: dropped, with {} bytes that it has not read", address_, output_.size());
    ++hub_.meters.slow_readers;
    drop();
    return;
  }
  // Whatever ends a wait for the disk also writes its answer, and so leads here.
  if (!is_reading_ && !visitor_.is_waiting()) take({});
  if (is_blocked_) return;

  asio::error_code error = send_some();
  if (error && error != asio::error::would_block) {
    // The peer has gone, but its last lines, perhaps a "leave", may still be waiting to be read.
    output_.clear();
  } else if (!output_.empty()) {
    write_when_possible();
  } else if (is_closing()) {
    // Closing with unread input resets the socket, and the peer may lose its last line. So stop
    // only the sending half, and read on until the peer hangs up.
    socket_.shutdown(asio::socket_base::shutdown_send, error);
  } else if (output_.capacity() > kept_output_bytes) {
    output_.shrink_to_fit();
  }
}

asio::error_code Connection::send_some() {
  asio::error_code error;
  if (output_.empty()) return error;
  const std::size_t sent = socket_.write_some(asio::buffer(output_), error);
  hub_.meters.bytes_sent += sent;
  output_.erase(0, sent);
  return error;
}

void Connection::write_when_possible() {
  is_blocked_ = true;
  socket_.async_wait(asio::socket_base::wait_write,
                     [this, self = shared_from_this()](asio::error_code) {
                       is_blocked_ = false;
                       hub_.flusher.request(*this, 0);
                       hub_.flusher.flush_urgent();
                     });
}

void Connection::drop() {
  if (is_gone()) return;
  closing_deadline_ = 0;
  asio::error_code ignored;
  socket_.close(ignored);
  if (is_admitted_) hub_.gate.remove(address_);
  visitor_.disconnect(hub_.clock.now());
}

}  // namespace rowduel::server
