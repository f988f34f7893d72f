#include "server/web/web_socket.hpp"

#include <fmt/format.h>
#include <wslay/wslay.h>

#include <algorithm>
#include <array>
#include <utility>

namespace rowduel::server {
namespace {

struct Fault {
  std::uint16_t status;
  proto::ErrorCode code;
  std::string message;
};

Fault invalid_frame() {
  return {WSLAY_CODE_PROTOCOL_ERROR, proto::ErrorCode::bad_message,
          "That is not a valid WebSocket frame."};
}

std::optional<Fault> fault_of(const wslay_frame_iocb& frame) {
  using proto::ErrorCode;
  if (frame.payload_length > proto::max_line_bytes) {
    return Fault{WSLAY_CODE_MESSAGE_TOO_BIG, ErrorCode::too_large,
                 fmt::format("A frame may have at most {} bytes.", proto::max_line_bytes)};
  }
  if (frame.opcode == WSLAY_BINARY_FRAME || frame.opcode == WSLAY_CONTINUATION_FRAME ||
      frame.fin == 0) {
    return Fault{WSLAY_CODE_UNSUPPORTED_DATA, ErrorCode::bad_message,
                 "Send each message as one whole text frame."};
  }
  const bool is_known = frame.opcode == WSLAY_TEXT_FRAME ||
                        (frame.opcode >= WSLAY_CONNECTION_CLOSE && frame.opcode <= WSLAY_PONG);
  if (is_known && frame.mask != 0 && frame.rsv == 0) return std::nullopt;
  return invalid_frame();
}

}  // namespace

struct WebSocketFraming::State {
  State() {
    const wslay_frame_callbacks callbacks{
        [](const std::uint8_t* data, std::size_t size, int, void* self) -> ssize_t {
          static_cast<State*>(self)->output.append(reinterpret_cast<const char*>(data), size);
          return static_cast<ssize_t>(size);
        },
        [](std::uint8_t* buffer, std::size_t size, int, void* self) -> ssize_t {
          std::string_view& rest = static_cast<State*>(self)->input;
          size = rest.copy(reinterpret_cast<char*>(buffer), size);
          rest.remove_prefix(size);
          return static_cast<ssize_t>(size);
        },
        nullptr};
    if (wslay_frame_context_init(&context, &callbacks, this) != 0) throw std::bad_alloc();
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() { wslay_frame_context_free(context); }

  void send(std::uint8_t opcode, std::string_view bytes) const {
    if (has_sent_close) return;
    wslay_frame_iocb frame{.fin = 1,
                           .opcode = opcode,
                           .payload_length = bytes.size(),
                           .data = reinterpret_cast<const std::uint8_t*>(bytes.data()),
                           .data_length = bytes.size()};
    wslay_frame_send(context, &frame);
  }

  /// `frame` holds the next part of a frame's payload.
  void take(const wslay_frame_iocb& frame, Received& received) {
    const std::string_view part(reinterpret_cast<const char*>(frame.data), frame.data_length);
    payload.append(part);
    if (payload.size() < frame.payload_length) return;
    if (frame.opcode == WSLAY_TEXT_FRAME) {
      // JSON may be laid out over several lines, and is still one message.
      std::ranges::replace(payload, '\n', ' ');
      received.lines += payload;
    } else if (frame.opcode == WSLAY_PING && output.size() < proto::max_line_bytes) {
      // A client that pings and does not read gets no more answers.
      send(WSLAY_PONG, payload);
    }
    payload.clear();
    is_finished = received.is_closed = frame.opcode == WSLAY_CONNECTION_CLOSE;
    if (!is_finished) received.lines += '\n';
  }

  wslay_frame_context_ptr context = nullptr;
  std::string_view input;
  std::string payload;
  std::string output;
  std::uint16_t close_status = WSLAY_CODE_NORMAL_CLOSURE;
  bool is_finished = false;
  bool has_sent_close = false;
};

WebSocketFraming::WebSocketFraming() : state_(std::make_unique<State>()) {}

WebSocketFraming::~WebSocketFraming() = default;

WebSocketFraming::Received WebSocketFraming::read(std::string_view bytes) {
  Received received;
  state_->input = bytes;
  while (!state_->is_finished) {
    wslay_frame_iocb frame{};
    const std::size_t unread = state_->input.size();
    const ssize_t size = wslay_frame_recv(state_->context, &frame);
    if (size == WSLAY_ERR_WANT_READ) {
      if (state_->input.size() == unread) break;
    } else if (std::optional<Fault> fault = size < 0 ? invalid_frame() : fault_of(frame)) {
      state_->is_finished = true;
      state_->close_status = fault->status;
      received.refusal = proto::Error{fault->code, std::move(fault->message)};
    } else {
      state_->take(frame, received);
    }
  }
  state_->input = {};
  return received;
}

void WebSocketFraming::write(std::string_view lines) {
  state_->send(WSLAY_TEXT_FRAME, lines);
}

void WebSocketFraming::close() {
  const std::array status{static_cast<char>(state_->close_status >> 8),
                          static_cast<char>(state_->close_status & 0xFF)};
  state_->send(WSLAY_CONNECTION_CLOSE, {status.data(), status.size()});
  state_->has_sent_close = true;
}

std::string& WebSocketFraming::output() {
  return state_->output;
}

}  // namespace rowduel::server
