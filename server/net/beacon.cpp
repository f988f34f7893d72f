#include "server/net/beacon.hpp"

#include <asio/ip/v6_only.hpp>

namespace rowduel::server {

Beacon::Beacon(Hub& hub, const asio::ip::udp::endpoint& endpoint,
               std::function<proto::ServerInfo()> describe)
    : hub_(hub), socket_(hub.io, endpoint.protocol()), describe_(std::move(describe)) {
  // Every server on this machine that shares the port hears a broadcast.
  socket_.set_option(asio::socket_base::reuse_address(true));
  if (endpoint.address().is_v6()) socket_.set_option(asio::ip::v6_only(false));
  socket_.non_blocking(true);
  socket_.bind(endpoint);
  listen();
}

void Beacon::listen() {
  socket_.async_receive_from(asio::buffer(input_), sender_,
                             [this](asio::error_code error, std::size_t size) {
                               if (!error) answer({input_.data(), size});
                               listen();
                             });
}

void Beacon::answer(std::string_view datagram) {
  const Tick now = hub_.clock.now();
  if (answers_.wait(now) > 0 || !proto::is_discover(datagram)) return;
  answers_.take(now);
  asio::error_code ignored;
  socket_.send_to(asio::buffer(proto::encode_server_info(describe_())), sender_, 0, ignored);
}

}  // namespace rowduel::server
