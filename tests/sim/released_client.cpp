#include "tests/sim/released_client.hpp"

#include <stdexcept>

#include "proto/codec.hpp"
#include "proto/line_reader.hpp"

namespace rowduel::sim {
namespace {

template <class... Types>
bool is_one_of(const proto::ServerMessage& message) {
  return (std::holds_alternative<Types>(message) || ...);
}

bool is_released(const proto::ServerMessage& message) {
  using namespace proto;
  if (const auto* joined = std::get_if<Joined>(&message)) return understands({}, joined->rules);
  if (const auto* rooms = std::get_if<Rooms>(&message)) {
    return std::ranges::none_of(
        rooms->entries, [](const auto& room) { return room.rules.preset == Preset::league; });
  }
  return is_one_of<Welcome, Snapshot, Result, Left, Ping, Pong, Error, Said>(message);
}

class ReleasedTransport final : public client::Transport {
 public:
  explicit ReleasedTransport(std::unique_ptr<client::Transport> transport)
      : transport_(std::move(transport)) {}

  void open() override {
    reader_ = proto::LineReader(proto::max_queued_bytes);
    transport_->open();
  }
  void close() override { transport_->close(); }
  void wait(client::Time limit) override { transport_->wait(limit); }

  void send(std::string_view line) override {
    if (!line.starts_with(R"({"type":"hello")")) return transport_->send(line);
    auto hello = std::get<proto::Hello>(std::get<proto::ClientMessage>(proto::decode_client(line)));
    hello.features.clear();
    transport_->send(proto::encode_client(hello));
  }

  Received receive() override {
    Received received = transport_->receive();
    reader_.append(received.bytes);
    received.bytes.clear();
    while (const std::optional<std::string_view> line = reader_.next())
      received.bytes += checked(*line);
    return received;
  }

 private:
  static std::string checked(std::string_view line) {
    if (line.starts_with(R"({"type":"patch")")) return std::string(line) + '\n';
    auto message = std::get<proto::ServerMessage>(proto::decode_server(line));
    if (!is_released(message))
      throw std::runtime_error("a released client was sent " + std::string(line));
    if (auto* welcome = std::get_if<proto::Welcome>(&message)) {
      welcome->features.clear();
      return proto::encode_server(message);
    }
    return std::string(line) + '\n';
  }

  std::unique_ptr<client::Transport> transport_;
  proto::LineReader reader_{proto::max_queued_bytes};
};

}  // namespace

std::unique_ptr<client::Transport> as_released(std::unique_ptr<client::Transport> transport) {
  return std::make_unique<ReleasedTransport>(std::move(transport));
}

}  // namespace rowduel::sim
