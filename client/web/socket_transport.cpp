#include "client/web/socket_transport.hpp"

#include <utility>

#include "client/web/host.hpp"

namespace rowduel::web {

void SocketTransport::open() {
  close();
  socket_ = call_host("socket_open", room_);
}

void SocketTransport::close() {
  if (!socket_.empty()) call_host("socket_close", std::exchange(socket_, {}));
}

void SocketTransport::send(std::string_view bytes) {
  if (!socket_.empty()) call_host("socket_send", socket_, bytes);
}

client::Transport::Received SocketTransport::receive() {
  if (socket_.empty()) return {};
  Received received{call_host("socket_read", socket_)};
  // A browser does not say why a connection failed.
  if (!call_host("socket_has_ended", socket_).empty()) received.end = client::Fault::lost;
  return received;
}

}  // namespace rowduel::web
