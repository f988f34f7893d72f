#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/predictor.hpp"
#include "client/core/round_clock.hpp"
#include "client/core/server_link.hpp"

namespace rowduel::client {

struct SessionOptions {
  std::string name;
  bool is_bot = false;
  proto::Join join;
  /// Takes back the seat kept for this token, in place of joining.
  std::optional<std::string> resume;
};

/// One client's stay in one room: joins it, keeps its state, and comes back after a drop.
class Session {
 public:
  enum class Status : std::uint8_t { connecting, awaiting_match, joined, reconnecting, failed };

  Session(std::unique_ptr<Transport> transport, SessionOptions options, Time now);

  void update(Time now);
  void wait(Time limit) { link_.wait(limit); }

  void ready() { request(proto::Ready{}); }
  void ask_pause(bool on) { request(proto::Pause{on}); }
  void leave();
  /// Brings a predicted board up to `at`, which may lie between two updates.
  void run_to(Time at);
  /// Does nothing unless `can_play`.
  void play(Action action, Time at);

  Status status() const { return status_; }
  /// Meaningful once the status is `failed`.
  const Failure& failure() const { return failure_; }
  bool can_play() const;
  bool is_predicting() const { return predictor_.has_value(); }

  /// Empty until a room has been joined.
  const std::string& room() const { return joined_.room; }
  const Rules& rules() const { return joined_.rules; }
  std::optional<Seat> seat() const { return joined_.seat; }
  const std::optional<std::string>& token() const { return options_.resume; }
  const proto::RoomState& state() const { return state_; }
  /// The board to show: predicted if it is this player's, and null if there is none.
  const BoardState* board(Seat seat) const;
  /// Grows whenever a snapshot replaces the state, so that a view can tell a jump from a move.
  int snapshots() const { return snapshots_; }
  std::vector<proto::Result> take_results() { return std::exchange(results_, {}); }

  Tick tick_at(Time now) const;
  /// The state's `clock`, carried forward.
  Tick clock_at(Time now) const { return state_.clock + ticks_in(now - clock_heard_at_); }
  const ServerLink& link() const { return link_; }
  int corrections() const { return corrections_; }

 private:
  void connect();
  void greet();
  void request(const proto::ClientMessage& message);
  void lose_link(Fault fault);
  void fail(Failure failure);

  void handle(const proto::Welcome& welcome);
  void handle(const proto::Joined& joined);
  void handle(const proto::Snapshot& snapshot);
  void handle(const proto::Patch& patch);
  void handle(const proto::Result& result);
  void handle(const proto::Pong& pong);
  void handle(const proto::Error& error);
  void handle(const auto& /*needs_nothing*/) {}

  void restart_clock_and_prediction();
  const proto::AckedBoard* own_board() const;
  void report_progress();

  ServerLink link_;
  SessionOptions options_;
  Status status_ = Status::connecting;
  Failure failure_;
  Time now_;
  Time link_lost_at_{};
  Time retry_at_{};
  bool is_server_stopping_ = false;

  std::string offered_token_;
  proto::Joined joined_;
  proto::RoomState state_;
  int snapshots_ = 0;
  std::vector<proto::Result> results_;
  Time clock_heard_at_{};

  RoundClock clock_;
  std::optional<Predictor> predictor_;
  std::int64_t seq_ = 0;
  Tick reported_tick_ = 0;
  int corrections_ = 0;
};

}  // namespace rowduel::client
