#include "client/core/server_link.hpp"

#include <algorithm>
#include <utility>

#include "proto/codec.hpp"

namespace rowduel::client {
namespace {

constexpr Time ping_interval = 500ms;
constexpr Time stalled_after = 1200ms;
constexpr Time dead_after = 5s;
constexpr std::size_t round_trips_kept = 6;
constexpr std::size_t unread_news_kept = 16;

}  // namespace

void ServerLink::open(Time now) {
  transport_->open();
  reader_ = proto::LineReader(proto::max_queued_bytes);
  is_open_ = true;
  is_welcome_ = false;
  proof_.reset();
  last_polled_ = last_heard_ = next_ping_ = now;
}

void ServerLink::close() {
  transport_->close();
  is_open_ = false;
}

void ServerLink::greet(const Identity& identity, proto::Hello hello) {
  hello_ = std::move(hello);
  hello_.proof = proof_;
  keyring_ = identity.keyring;
  unsigned_proof_ = identity.proof;
  send(hello_);
}

void ServerLink::send(const proto::ClientMessage& message) {
  if (is_open_) transport_->send(proto::encode_client(message));
}

ServerLink::Received ServerLink::receive(Time now) {
  if (!is_open_) return {};
  if (const Time gap = now - std::exchange(last_polled_, now); gap > longest_gap) {
    last_heard_ += gap;
  }
  const Transport::Received raw = transport_->receive();
  Received received{.end = raw.end};
  reader_.append(raw.bytes);
  while (const std::optional<std::string_view> line = reader_.next()) {
    if (line->empty()) continue;
    auto decoded = proto::decode_server(*line);
    auto* message = std::get_if<proto::ServerMessage>(&decoded);
    // Once it is known to be a Rowduel server, a line that makes no sense may be a newer one's.
    if (message == nullptr && is_welcome_) continue;
    if (message == nullptr) {
      received.end = Fault::not_rowduel;
      break;
    }
    note(*message, now);
    received.messages.push_back(std::move(*message));
  }

  if (reader_.overflowed()) received.end = Fault::not_rowduel;
  if (!received.end && now - last_heard_ >= dead_after) received.end = Fault::no_answer;
  if (received.end) {
    close();
  } else if (is_welcome_ && now >= next_ping_) {
    next_ping_ = now + ping_interval;
    send(proto::Ping{now.count()});
  }
  return received;
}

void ServerLink::note(const proto::ServerMessage& message, Time now) {
  if (std::holds_alternative<proto::Unknown>(message)) return;
  last_heard_ = now;
  if (std::holds_alternative<proto::Welcome>(message)) is_welcome_ = true;
  if (const auto* challenge = std::get_if<proto::Challenge>(&message);
      challenge != nullptr && keyring_ && !proof_) {
    hello_.proof = proof_ = keyring_->sign(*challenge, unsigned_proof_);
    send(hello_);
  }
  if (std::holds_alternative<proto::Notice>(message) ||
      std::holds_alternative<proto::TournamentNews>(message)) {
    if (news_.size() == unread_news_kept) news_.erase(news_.begin());
    news_.push_back(message);
  }
  if (const auto* ping = std::get_if<proto::Ping>(&message)) send(proto::Pong{ping->id});
  if (const auto* pong = std::get_if<proto::Pong>(&message); pong != nullptr && pong->id) {
    round_trips_.push_back(std::clamp(now - Time(*pong->id), Time(0), dead_after));
    if (round_trips_.size() > round_trips_kept) round_trips_.pop_front();
  }
}

std::optional<Time> ServerLink::round_trip() const {
  if (round_trips_.empty()) return std::nullopt;
  return std::ranges::min(round_trips_);
}

bool ServerLink::is_stalled(Time now) const {
  return is_welcome() && now - last_heard_ >= stalled_after;
}

}  // namespace rowduel::client
