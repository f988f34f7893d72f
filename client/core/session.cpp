#include "client/core/session.hpp"

#include <algorithm>

#include "common/handicap.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace rowduel::client {
namespace {

using proto::ErrorCode;
using proto::Phase;

constexpr Time retry_interval = 500ms;
/// A machine that answers but has nothing on the port has lost its matches too.
constexpr Time timeout_with_no_listener = 10s;
/// Longer than a seat is kept: the server may have stood still, or have a result to tell.
constexpr Time timeout_with_no_answer = 10min;
constexpr std::size_t news_kept = 256;

template <class List, class Item>
void keep(List& list, const Item& item) {
  if (list.size() == news_kept) list.erase(list.begin());
  list.push_back(item);
}

auto occupants_of(const proto::RoomState& state) {
  return std::pair(state.seats.a ? state.seats.a->id : 0, state.seats.b ? state.seats.b->id : 0);
}

}  // namespace

Session::Session(std::unique_ptr<Transport> transport, SessionOptions options, Time now)
    : link_(std::move(transport)), options_(std::move(options)), now_(now) {
  connect();
}

void Session::connect() {
  if (options_.join.room) link_.set_room_hint(proto::name_key(*options_.join.room));
  link_.open(now_);
  greet();
}

void Session::greet() {
  proto::Hello hello = options_.identity.hello();
  hello.resume = options_.resume;
  // In the one form that all spellings share, so that a proxy need not know Unicode.
  if (options_.join.room) hello.room = proto::name_key(*options_.join.room);
  if (proto::to_code_points(hello.room.value_or("")).size() > proto::max_room_hint_characters)
    hello.room.reset();
  link_.greet(options_.identity, std::move(hello));
}

void Session::update(Time now) {
  // An embedded server slept too. If the server did not, its next pong moves the clock on.
  if (now - now_ > longest_gap) clock_.start(tick_at(now_), 0s, now);
  now_ = now;
  if (status_ == Status::reconnecting && !link_.is_open() && now >= retry_at_) connect();

  const ServerLink::Received received = link_.receive(now);
  for (const proto::ServerMessage& message : received.messages) {
    if (status_ != Status::failed) std::visit([this](const auto& m) { this->handle(m); }, message);
  }
  if (received.end && status_ != Status::failed) lose_link(*received.end);

  run_to(now);
  report_progress();
}

void Session::lose_link(Fault fault) {
  // A server that is stopping still lets a player back in to finish a match.
  const bool may_finish =
      seat() && proto::is_running(state_.phase) && fault != Fault::not_listening;
  if (is_server_stopping_ && !may_finish) return fail({Fault::server_stopped});
  if (status_ == Status::connecting || fault == Fault::not_rowduel) return fail({fault});
  if (status_ != Status::reconnecting) link_lost_at_ = now_;
  const Time timeout =
      fault == Fault::not_listening ? timeout_with_no_listener : timeout_with_no_answer;
  if (now_ - link_lost_at_ >= timeout) return fail({Fault::lost});
  status_ = Status::reconnecting;
  retry_at_ = now_ + retry_interval;
}

void Session::fail(Failure failure) {
  status_ = Status::failed;
  failure_ = std::move(failure);
  link_.close();
}

void Session::request(const proto::ClientMessage& message) {
  if (status_ == Status::joined) link_.send(message);
}

void Session::ready() {
  if (seat()) request(proto::Ready{});
}

void Session::ask_pause(bool on) {
  if (seat()) request(proto::Pause{on});
}

void Session::queue(bool on) {
  if (status_ != Status::joined) return;
  // After a drop, it comes back as what it last asked to be.
  options_.join.as = on ? proto::Role::player : proto::Role::spectator;
  options_.join.queue = on;
  if (!options_.join.room) options_.join.room = room();
  link_.send(proto::Queue{on});
}

std::optional<int> Session::place_in_queue() const {
  const auto found = std::ranges::find(state_.queue, joined_.id, &proto::Person::id);
  if (found == state_.queue.end()) return std::nullopt;
  return static_cast<int>(found - state_.queue.begin()) + 1;
}

std::optional<Tick> Session::ready_time_at(Time now) const {
  if (!state_.ready_in) return std::nullopt;
  return std::max<Tick>(0, *state_.ready_in - ticks_in(now - ready_time_heard_at_));
}

void Session::leave() {
  if (status_ == Status::joined) link_.send(proto::Leave{});
  fail({Fault::lost});
}

void Session::handle(const proto::Welcome& welcome) {
  offered_token_ = welcome.token;
  if (!options_.resume) link_.send(options_.join);
  if (options_.join.as == proto::Role::spectator && !options_.join.room) {
    status_ = Status::awaiting_match;
  }
}

void Session::handle(const proto::Joined& joined) {
  if (joined.room != joined_.room) chat_.clear();
  joined_ = joined;
  options_.resume = offered_token_;
  if (joined.seat_pass) options_.join.seat_pass = joined.seat_pass;
  if (joined.winner_stays) options_.join.queue = true;
}

void Session::handle(const proto::Snapshot& snapshot) {
  status_ = Status::joined;
  state_ = snapshot.state;
  clock_heard_at_ = ready_time_heard_at_ = now_;
  ++snapshots_;
  restart_clock_and_prediction();
}

void Session::handle(const proto::Patch& patch) {
  const Phase phase = state_.phase;
  const int round = state_.round;
  const Tick clock = state_.clock;
  const auto turn = std::pair(state_.ready_in, occupants_of(state_));
  if (proto::apply(state_, patch)) {
    state_ = {};
    predictor_.reset();
    return fail({Fault::not_rowduel});
  }
  if (state_.clock != clock || state_.phase != phase) clock_heard_at_ = now_;
  if (turn != std::pair(state_.ready_in, occupants_of(state_))) ready_time_heard_at_ = now_;

  const proto::AckedBoard* own = own_board();
  const bool goes_on = predictor_ && own != nullptr && state_.round == round;
  if (goes_on && (state_.phase == Phase::paused || state_.phase == Phase::countdown)) {
    predictor_->stop_at(state_.tick, *own);
  } else if (state_.phase != phase || state_.round != round) {
    restart_clock_and_prediction();
  } else if (goes_on && predictor_->confirm(*own)) {
    ++corrections_;
  }
}

void Session::handle(const proto::Result& result) {
  keep(results_, result);
}

void Session::handle(const proto::Said& said) {
  keep(chat_, ChatLine{said, now_});
}

void Session::handle(const proto::ForgetChat& removed) {
  std::erase_if(chat_, [&](const ChatLine& line) { return line.from == removed.from; });
}

void Session::handle(const proto::Notice& notice) {
  if (notice.kind == proto::Notice::Kind::chat_hidden) chat_.clear();
}

void Session::handle(const proto::Pong& pong) {
  if (!pong.tick) return;
  clock_.trim(*pong.tick, link_.round_trip().value_or(0s), now_);
  // The server stood still for a while. Waiting for it to catch up would freeze the board.
  if (predictor_ && can_play() && predictor_->tick() > tick_at(now_) + 2 * max_lag) {
    predictor_->stop_at(tick_at(now_), *own_board());
    reported_tick_ = predictor_->tick();
  }
}

void Session::handle(const proto::Error& error) {
  if (error.code == ErrorCode::draining) {
    is_server_stopping_ = true;
    if (status_ == Status::connecting && !options_.resume) fail({Fault::server_stopped});
  } else if (error.code == ErrorCode::name_taken && status_ != Status::joined &&
             options_.identity.try_another_name()) {
    greet();
  } else if (error.code == ErrorCode::bad_token) {
    if (status_ == Status::connecting || (seat() && proto::is_running(state_.phase))) {
      return fail({Fault::seat_lost, error});
    }
    options_.resume.reset();
    greet();
  } else if (error.code == ErrorCode::timeout ||
             (error.code == ErrorCode::server_full && status_ == Status::reconnecting &&
              options_.resume)) {
    // The link is about to close, and is then opened again.
  } else if (status_ != Status::joined || proto::closes_connection(error.code) ||
             error.code == ErrorCode::removed) {
    fail({Fault::refused, error});
  } else {
    keep(refusals_, error);
  }
}

const proto::AckedBoard* Session::own_board() const {
  if (!joined_.seat) return nullptr;
  const std::optional<proto::AckedBoard>& board = state_.boards[*joined_.seat];
  return board ? &*board : nullptr;
}

void Session::restart_clock_and_prediction() {
  clock_.start(state_.tick, link_.round_trip().value_or(0s), now_);
  reported_tick_ = state_.tick;
  predictor_.reset();
  const proto::AckedBoard* own = own_board();
  if (own == nullptr) return;
  seq_ = std::max(seq_, own->ack);
  if (options_.join.paced && proto::is_running(state_.phase) && state_.phase != Phase::round_over) {
    predictor_.emplace(round_rules(), *seat(), *own, state_.tick);
  }
}

Rules Session::round_rules() const {
  const auto wins = [this](Seat seat) { return state_.seats[seat] ? state_.seats[seat]->wins : 0; };
  return rules_after(rules(), {wins(Seat::a), wins(Seat::b)});
}

bool Session::can_play() const {
  return status_ == Status::joined && own_board() != nullptr && state_.phase == Phase::playing;
}

Tick Session::tick_at(Time now) const {
  return state_.phase == Phase::playing ? clock_.tick_at(now) : state_.tick;
}

void Session::run_to(Time at) {
  if (predictor_ && can_play() && at - now_ <= longest_gap) predictor_->run_to(tick_at(at));
}

void Session::play(Action action, Time at) {
  if (!can_play()) return;
  run_to(at);
  const proto::Input input =
      predictor_ ? predictor_->play(++seq_, action) : proto::Input{++seq_, action};
  reported_tick_ = input.tick.value_or(0);
  link_.send(input);
}

/// Without this the others would see a fall half a second late, and wait as long for a verdict.
void Session::report_progress() {
  if (!predictor_ || !can_play()) return;
  constexpr Tick shortest_gap = 3;
  const std::optional<proto::AckedBoard>& opponent = state_.boards[other(*seat())];
  const bool has_news = predictor_->state().tick > reported_tick_ ||
                        (opponent && opponent->ended_at >= reported_tick_);
  if (!has_news || predictor_->tick() < reported_tick_ + shortest_gap) return;
  reported_tick_ = predictor_->tick();
  link_.send(proto::Advance{reported_tick_});
}

const BoardState* Session::board(Seat seat) const {
  if (predictor_ && seat == joined_.seat) return &predictor_->state();
  const std::optional<proto::AckedBoard>& board = state_.boards[seat];
  return board ? &*board : nullptr;
}

}  // namespace rowduel::client
