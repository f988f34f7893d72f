#include "client/net/socket_stream.hpp"

#include <asio/connect.hpp>
#include <utility>

namespace rowduel::client {

using asio::ip::tcp;

SocketStream::SocketStream(std::string host, std::function<std::uint16_t()> find_port)
    : lookup_(in_background([host = std::move(host), find_port = std::move(find_port)] {
        asio::io_context io;
        asio::error_code ignored;
        return tcp::resolver(io).resolve(host, std::to_string(find_port()),
                                         tcp::resolver::numeric_service, ignored);
      })) {}

Transport::Received SocketStream::receive() {
  if (lookup_.valid() && lookup_.wait_for(0s) == std::future_status::ready) connect();
  run_ready_handlers();
  flush();
  return {std::exchange(received_.bytes, {}), received_.end};
}

void SocketStream::wait(Time limit) {
  if (!received_.bytes.empty()) return;
  if (lookup_.valid()) {
    lookup_.wait_for(limit);
    return;
  }
  io_.restart();
  if (io_.run_one_for(limit) == 0 && io_.stopped()) std::this_thread::sleep_for(limit);
}

void SocketStream::run_ready_handlers() {
  io_.restart();
  // A server that never stops talking must not keep the caller here.
  constexpr int most_handlers = 1000;
  for (int count = 0; count < most_handlers && received_.bytes.size() < proto::max_queued_bytes;
       ++count) {
    if (io_.poll_one() == 0) break;
  }
}

void SocketStream::connect() {
  const tcp::resolver::results_type endpoints = lookup_.get();
  if (endpoints.empty()) {
    received_.end = Fault::unknown_host;
    return;
  }
  asio::async_connect(socket_, endpoints, [this](asio::error_code error, const tcp::endpoint&) {
    if (error) {
      received_.end =
          error == asio::error::connection_refused ? Fault::not_listening : Fault::no_answer;
      return;
    }
    socket_.set_option(tcp::no_delay(true), error);
    socket_.non_blocking(true, error);
    on_connected();
  });
}

}  // namespace rowduel::client
