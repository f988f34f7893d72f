#include "client/core/records_client.hpp"

namespace rowduel::client {
namespace {

constexpr Time answer_timeout = 15s;

template <class... Types>
bool is_one_of(const proto::ServerMessage& message) {
  return (std::holds_alternative<Types>(message) || ...);
}

}  // namespace

RecordsClient::RecordsClient(std::unique_ptr<Transport> transport, const Identity& identity,
                             Time now)
    : link_(std::move(transport)), answer_due_(now + answer_timeout) {
  link_.open(now);
  link_.greet(identity, identity.hello());
}

std::optional<proto::ServerMessage> RecordsClient::take_answer() {
  if (answers_.empty()) return std::nullopt;
  proto::ServerMessage first = std::move(answers_.front());
  answers_.pop_front();
  return first;
}

void RecordsClient::update(Time now) {
  if (failure_) return;
  const ServerLink::Received received = link_.receive(now);
  for (const proto::ServerMessage& message : received.messages) {
    if (!failure_) handle(message);
  }
  if (!failure_ && received.end) failure_ = {*received.end};
  if (!failure_ && answer_due_ && now > *answer_due_) failure_ = {Fault::no_answer};
  if (failure_) return link_.close();
  if (answer_due_ || requests_.empty()) return;
  link_.send(requests_.front());
  answer_due_ = now + answer_timeout;
}

void RecordsClient::handle(const proto::ServerMessage& message) {
  const auto* error = std::get_if<proto::Error>(&message);
  if (error != nullptr && error->code == proto::ErrorCode::draining) return;
  if (error != nullptr && (!is_welcome_ || proto::closes_connection(error->code))) {
    failure_ = {Fault::refused, *error};
  } else if (!is_welcome_) {
    is_welcome_ = is_one_of<proto::Welcome>(message);
    if (!is_welcome_) return;
    answer_due_.reset();
  } else if (!answer_due_) {
    // This message answers no request.
  } else if (const auto* part = std::get_if<proto::ReplayPart>(&message)) {
    collect(*part);
  } else if (is_one_of<proto::Rooms, proto::Scores, proto::Bests, proto::Matches, proto::Ratings,
                       proto::Tournament, proto::Tournaments, proto::OrganiserStatus, proto::People,
                       proto::ScoreTables, proto::Player, proto::Players, proto::Season,
                       proto::Seasons, proto::Roster, proto::Error>(message)) {
    answer(message);
  }
}

void RecordsClient::collect(const proto::ReplayPart& part) {
  if (part.offset != std::ssize(replay_) || part.data.empty()) {
    failure_ = {Fault::not_rowduel};
    return;
  }
  replay_ += part.data;
  if (std::ssize(replay_) >= part.size)
    return answer(proto::ReplayPart{part.match, 0, part.size, replay_});
  requests_.front() = proto::GetReplay{part.match, std::ssize(replay_)};
  answer_due_.reset();
}

void RecordsClient::answer(proto::ServerMessage message) {
  answers_.push_back(std::move(message));
  requests_.pop_front();
  answer_due_.reset();
  replay_.clear();
}

}  // namespace rowduel::client
