#pragma once

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include "client/load/load.hpp"
#include "client/net/web_socket_client.hpp"
#include "common/random.hpp"
#include "proto/line_reader.hpp"

namespace rowduel::client {

/// Holds what the players share.
struct SharedLoadState {
  const LoadPlan& plan;
  asio::io_context io{1};
  asio::ip::tcp::endpoint server;
  Random random{1, 1};
  LoadReport report;
  std::int64_t latencies_seen = 0;

  void note_latency(Time latency);
};

/// Presses keys at random. It only searches the server's lines for a few words, since decoding them
/// would cost more than the server that is being measured.
class LoadPlayer {
 public:
  enum class Job : std::uint8_t { plays, watches, follows_grid };

  LoadPlayer(SharedLoadState& stage, std::string room, Job job)
      : stage_(stage), room_(std::move(room)), job_(job), socket_(stage.io), timer_(stage.io) {}

  void set_opponent(LoadPlayer& opponent) { opponent_ = &opponent; }
  void connect();
  /// The client has begun to play or watch, or has given up.
  bool is_settled() const { return is_settled_; }

 private:
  bool is_spectator() const { return job_ != Job::plays; }
  void read();
  void hear(std::string_view line);
  void hear_phase(std::string_view line);
  void act_at(std::chrono::steady_clock::time_point time);
  void act();
  const char* next_action();
  void send(std::string_view line);
  void send_bytes(std::string_view bytes);
  void give_up(const std::string& why);

  SharedLoadState& stage_;
  std::string room_;
  Job job_;
  LoadPlayer* opponent_ = nullptr;
  asio::ip::tcp::socket socket_;
  asio::steady_timer timer_;
  std::optional<WebSocketClient> frames_;
  proto::LineReader reader_{proto::max_queued_bytes};
  std::array<char, 4096> input_{};
  int visits_ = 0;

  bool is_settled_ = false;
  bool is_playing_ = false;
  /// A patch that answers one of the opponent's inputs begins with this.
  std::string_view opponents_ack_;
  Time round_began_at_{};
  Time last_sent_at_{};
  std::optional<Time> unanswered_since_;
  std::int64_t seq_ = 0;
  std::vector<const char*> actions_;
};

}  // namespace rowduel::client
