#include "client/load/load_player.hpp"

#include <fmt/format.h>

#include <utility>

#include "proto/codec.hpp"

namespace rowduel::client {
namespace {

constexpr std::size_t max_latencies = 1'000'000;

bool mentions(std::string_view line, std::string_view words) {
  return line.find(words) != std::string_view::npos;
}

}  // namespace

void SharedLoadState::note_latency(Time latency) {
  std::vector<Time>& sample = report.latencies;
  const std::size_t place = ++latencies_seen <= std::int64_t{max_latencies}
                                ? sample.size()
                                : random.below(latencies_seen);
  if (place == sample.size() && place < max_latencies) sample.push_back(latency);
  if (place < sample.size()) sample[place] = latency;
}

void LoadPlayer::connect() {
  asio::error_code error;
  socket_.close(error);
  socket_.connect(stage_.server, error);
  if (error) return give_up(error.message());
  socket_.set_option(asio::ip::tcp::no_delay(true), error);
  socket_.non_blocking(true, error);
  reader_ = proto::LineReader(proto::max_queued_bytes);
  is_playing_ = false;

  const std::string room = fmt::format("{}-{}", room_, visits_++);
  if (stage_.plan.uses_web_socket) frames_.emplace(stage_.plan.address, room);
  proto::Hello hello{
      .name = stage_.plan.name, .room = room, .password = stage_.plan.password, .bot = true};
  proto::Join join{room,
                   is_spectator() ? proto::Role::spectator : proto::Role::player,
                   stage_.plan.paced,
                   {.countdown = 0}};
  if (job_ == Job::follows_grid) {
    hello.features = {std::string(proto::feature::grid)};
    // A TV goes on following the featured match, to which it may cut at any time.
    join.room.reset();
  }
  send(proto::encode_client(hello) + proto::encode_client(join));
  read();
  if (visits_ == 1 && !is_spectator()) {
    act_at(std::chrono::steady_clock::now() + Time(stage_.random.below(1'000'000)));
  }
}

void LoadPlayer::read() {
  socket_.async_read_some(asio::buffer(input_), [this, visit = visits_](asio::error_code error,
                                                                        std::size_t size) {
    if (visit != visits_ || !socket_.is_open()) return;
    if (error) return give_up("connection lost");
    (is_spectator() ? stage_.report.bytes_to_spectators : stage_.report.bytes_to_players) += size;
    if (frames_) {
      reader_.append(frames_->read({input_.data(), size}));
      send_bytes(frames_->take_output());
    } else {
      reader_.append({input_.data(), size});
    }
    while (const std::optional<std::string_view> line = reader_.next()) hear(*line);
    if (visit == visits_) read();
  });
}

void LoadPlayer::hear(std::string_view line) {
  if (line.starts_with(R"({"type":"patch")")) {
    if (is_spectator()) return;
    if (opponent_->unanswered_since_ && mentions(line, opponents_ack_)) {
      stage_.note_latency(steady_now() -
                          *std::exchange(opponent_->unanswered_since_, std::nullopt));
    }
    if (mentions(line, R"("phase":)")) hear_phase(line);
  } else if (line.starts_with(R"({"type":"joined")")) {
    is_settled_ = is_settled_ || is_spectator();
    opponents_ack_ = mentions(line, R"("seat":"a")") ? R"("b":{"ack":)" : R"("a":{"ack":)";
    if (!is_spectator()) send(proto::encode_client(proto::Ready{}));
  } else if (line.starts_with(R"({"type":"ping")")) {
    send(proto::encode_client(proto::Pong{}));
  } else if (line.starts_with(R"({"type":"error")")) {
    const auto decoded = proto::decode_server(line);
    const auto* message = std::get_if<proto::ServerMessage>(&decoded);
    const auto* error = message != nullptr ? std::get_if<proto::Error>(message) : nullptr;
    give_up(error != nullptr ? std::string(proto::name_of(error->code)) : "unreadable error");
  }
}

void LoadPlayer::hear_phase(std::string_view line) {
  is_playing_ = mentions(line, R"("phase":"playing")");
  is_settled_ = is_settled_ || is_playing_;
  round_began_at_ = steady_now();
  unanswered_since_.reset();
  if (!mentions(line, R"("phase":"match_over")")) return;
  if (opponents_ack_.starts_with("\"b")) ++stage_.report.matches_finished;
  stage_.plan.churns ? connect() : send(proto::encode_client(proto::Ready{}));
}

void LoadPlayer::act_at(std::chrono::steady_clock::time_point time) {
  timer_.expires_at(time);
  timer_.async_wait([this, time](asio::error_code) {
    if (!socket_.is_open()) return;
    act();
    // The interval is random around the rate, so that opponents never press in step.
    const auto interval = static_cast<std::uint32_t>(1'000'000 / stage_.plan.inputs_per_second);
    act_at(time + Time(interval / 2 + stage_.random.below(interval)));
  });
}

void LoadPlayer::act() {
  const Time now = steady_now();
  if (!is_playing_) {
    if (stage_.plan.paced && now - last_sent_at_ >= 1s) send("\n");
    return;
  }
  const std::string stamp =
      stage_.plan.paced ? fmt::format(",\"tick\":{}", ticks_in(now - round_began_at_)) : "";
  ++stage_.report.inputs;
  if (!unanswered_since_) unanswered_since_ = now;
  send(fmt::format("{{\"type\":\"input\",\"seq\":{},\"action\":\"{}\"{}}}\n", ++seq_, next_action(),
                   stamp));
}

/// It presses five keys a piece on average, as a person would, and uses the field's whole width.
const char* LoadPlayer::next_action() {
  if (actions_.empty()) {
    actions_.push_back("drop");
    actions_.insert(actions_.end(), stage_.random.below(6),
                    stage_.random.below(2) == 0 ? "left" : "right");
    actions_.insert(actions_.end(), stage_.random.below(4), "cw");
  }
  const char* action = actions_.back();
  actions_.pop_back();
  return action;
}

void LoadPlayer::send(std::string_view line) {
  last_sent_at_ = steady_now();
  if (!frames_) return send_bytes(line);
  frames_->write(line);
  send_bytes(frames_->take_output());
}

void LoadPlayer::send_bytes(std::string_view bytes) {
  asio::error_code error;
  if (!bytes.empty() && socket_.write_some(asio::buffer(bytes), error) < bytes.size() &&
      (!error || error == asio::error::would_block)) {
    give_up("the server does not read");
  }
}

void LoadPlayer::give_up(const std::string& why) {
  ++stage_.report.errors[why];
  is_settled_ = true;
  asio::error_code ignored;
  socket_.close(ignored);
}

}  // namespace rowduel::client
