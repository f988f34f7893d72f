#include "client/net/tcp_transport.hpp"

#include <array>
#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <charconv>
#include <future>
#include <thread>
#include <utility>

namespace rowduel::client {
namespace {

using asio::ip::tcp;
using Endpoints = tcp::resolver::results_type;

/// Asks a server's page where its game is.
std::optional<std::uint16_t> ask_for_game_port(const std::string& host, std::uint16_t page_port) {
  tcp::iostream page;
  page.expires_after(2s);
  page.connect(host, std::to_string(page_port));
  page << "GET /healthz HTTP/1.0\r\n\r\n" << std::flush;
  // Someone has put http:// before the game's own address.
  if (page.peek() == '{') return page_port;
  constexpr std::string_view header = "Rowduel-Port: ";
  std::string head(2048, '\0');
  page.read(head.data(), std::ssize(head));
  const std::size_t at = head.find(header);
  if (at == std::string::npos) return std::nullopt;
  std::uint16_t port = 0;
  std::from_chars(head.data() + at + header.size(), head.data() + head.size(), port);
  return port;
}

/// On a thread that nobody waits for: a name lookup cannot be cancelled, and Asio's own would hold
/// up whoever gives up on it.
template <class Work>
auto in_background(Work work) {
  std::packaged_task<decltype(work())()> task(std::move(work));
  auto result = task.get_future();
  std::thread(std::move(task)).detach();
  return result;
}

Endpoints look_up(const Address& address) {
  const std::uint16_t port =
      address.page_port ? ask_for_game_port(address.host, *address.page_port).value_or(address.port)
                        : address.port;
  asio::io_context io;
  asio::error_code ignored;
  return tcp::resolver(io).resolve(address.host, std::to_string(port),
                                   tcp::resolver::numeric_service, ignored);
}

/// One connection. Its handlers die with its io_context.
class Stream {
 public:
  explicit Stream(const Address& address)
      : lookup_(in_background([address] { return look_up(address); })) {}

  void send(std::string_view bytes) {
    output_ += bytes;
    flush();
  }

  Transport::Received receive() {
    if (lookup_.valid() && lookup_.wait_for(0s) == std::future_status::ready) connect();
    io_.restart();
    // A server that never stops talking must not keep the caller here.
    while (received_.bytes.size() < proto::max_queued_bytes && io_.poll_one() > 0) {
    }
    flush();
    return {std::exchange(received_.bytes, {}), received_.end};
  }

  void wait(Time limit) {
    if (lookup_.valid()) {
      lookup_.wait_for(limit);
      return;
    }
    io_.restart();
    if (io_.run_one_for(limit) == 0 && io_.stopped()) std::this_thread::sleep_for(limit);
  }

 private:
  void connect() {
    const Endpoints endpoints = lookup_.get();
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
      is_connected_ = true;
      read();
    });
  }

  void read() {
    socket_.async_read_some(asio::buffer(input_), [this](asio::error_code error, std::size_t size) {
      received_.bytes.append(input_.data(), size);
      if (error) {
        received_.end = Fault::lost;
      } else {
        read();
      }
    });
  }

  /// What does not fit waits for the next call. A broken socket is reported by `read`.
  void flush() {
    asio::error_code ignored;
    if (is_connected_ && !output_.empty()) {
      output_.erase(0, socket_.write_some(asio::buffer(output_), ignored));
    }
    if (output_.size() > proto::max_queued_bytes) received_.end = Fault::lost;
  }

  std::future<Endpoints> lookup_;
  asio::io_context io_{1};
  tcp::socket socket_{io_};
  bool is_connected_ = false;
  std::array<char, 8192> input_{};
  std::string output_;
  Transport::Received received_;
};

class TcpTransport final : public Transport {
 public:
  explicit TcpTransport(Address address) : address_(std::move(address)) {}

  void open() override {
    stream_.emplace(address_);
    game_port_ = {};
    if (greeting_) greeting_->clear();
  }
  void close() override { stream_.reset(); }
  void send(std::string_view bytes) override {
    if (greeting_) *greeting_ += bytes;
    if (stream_) stream_->send(bytes);
  }

  Received receive() override {
    if (game_port_.valid()) return move_to_game_port();
    Received received = stream_ ? stream_->receive() : Received{};
    if (!received.bytes.empty()) greeting_.reset();
    if (!greeting_ || received.end != Fault::lost) return received;
    // A server's page hangs up on the greeting without a word, so this may be the page's port.
    stream_.reset();
    game_port_ = in_background([at = address_] { return ask_for_game_port(at.host, at.port); });
    return {};
  }

  bool may_carry_passwords() const override { return !address_.is_https; }

  void wait(Time limit) override {
    if (stream_) {
      stream_->wait(limit);
    } else {
      std::this_thread::sleep_for(limit);
    }
  }

 private:
  Received move_to_game_port() {
    if (game_port_.wait_for(0s) != std::future_status::ready) return {};
    const std::string greeting = *std::exchange(greeting_, std::nullopt);
    const std::optional<std::uint16_t> port = game_port_.get();
    if (!port) return {.end = Fault::lost};
    address_.port = *port;
    stream_.emplace(address_).send(greeting);
    return {};
  }

  Address address_;
  std::optional<Stream> stream_;
  /// What has been sent, until the server first answers.
  std::optional<std::string> greeting_{""};
  std::future<std::optional<std::uint16_t>> game_port_;
};

}  // namespace

std::unique_ptr<Transport> tcp_transport(Address address) {
  return std::make_unique<TcpTransport>(std::move(address));
}

}  // namespace rowduel::client
