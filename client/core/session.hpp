#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/identity.hpp"
#include "client/core/predictor.hpp"
#include "client/core/round_clock.hpp"
#include "client/core/server_link.hpp"

namespace rowduel::client {

struct SessionOptions {
  Identity identity;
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

  void ready();
  void ask_pause(bool on);
  /// Takes a seat or a place in the queue, or gives either up.
  void queue(bool on);
  /// Chat, a maker's requests, or a name for a score. It is dropped unless a room has been joined.
  void request(const proto::ClientMessage& message);
  void leave();
  /// Brings a predicted board up to `at`, which may lie between two updates.
  void run_to(Time at);
  /// Does nothing unless `can_play`.
  void play(Action action, Time at);

  Status status() const { return status_; }
  /// Meaningful once the status is `failed`.
  const Failure& failure() const { return failure_; }
  /// The server let this client in, so a password that it then refused is the room's.
  bool was_welcomed() const { return !offered_token_.empty(); }
  bool can_play() const;
  bool is_predicting() const { return predictor_.has_value(); }
  const Identity& identity() const { return options_.identity; }
  /// What the server calls this client, which may not be what it asked for.
  const std::string& name() const { return link_.signed_in().name; }
  std::optional<SignedIn> take_sign_in() { return link_.take_sign_in(); }
  /// The server has said that it is shutting down.
  bool is_server_stopping() const { return is_server_stopping_; }

  /// Empty until a room has been joined.
  const std::string& room() const { return joined_.room; }
  const Rules& rules() const { return joined_.rules; }
  /// With the handicap that the wins so far call for.
  Rules round_rules() const;
  std::optional<Seat> seat() const { return joined_.seat; }
  const proto::Joined& joined() const { return joined_; }
  bool is_ready() const { return seat() && state_.seats[*seat()] && state_.seats[*seat()]->ready; }
  /// It is a tournament's match or somebody's own game, so a spectator cannot get a seat.
  bool are_seats_reserved() const { return joined_.tournament || joined_.reserved; }
  bool is_room_full() const { return state_.seats.a && (state_.seats.b || rules().players == 1); }
  bool is_maker() const { return state_.maker == joined_.id && !joined_.tournament; }
  /// From 1.
  std::optional<int> place_in_queue() const;
  const std::optional<std::string>& token() const { return options_.resume; }
  const proto::RoomState& state() const { return state_; }
  /// The board to show: predicted if it is this player's, and null if there is none.
  const BoardState* board(Seat seat) const;
  /// Grows whenever a snapshot replaces the state, so that a view can tell a jump from a move.
  int snapshots() const { return snapshots_; }
  std::vector<proto::Result> take_results() { return std::exchange(results_, {}); }
  /// The errors that did not end the session.
  std::vector<proto::Error> take_refusals() { return std::exchange(refusals_, {}); }
  std::vector<proto::ServerMessage> take_news() { return link_.take_news(); }
  /// The answer to naming a score.
  std::optional<proto::Scores> take_scores() { return std::exchange(scores_, {}); }
  std::optional<proto::Bests> take_bests() { return std::exchange(bests_, {}); }
  std::optional<proto::Player> take_player() { return std::exchange(player_, {}); }

  struct ChatLine : proto::Said {
    Time heard_at;
  };
  /// The latest lines, oldest first.
  const std::deque<ChatLine>& chat() const { return chat_; }

  Tick tick_at(Time now) const;
  /// The state's `clock`, carried forward.
  Tick clock_at(Time now) const { return state_.clock + ticks_in(now - clock_heard_at_); }
  /// How long the players still have to get ready, if the queue is waiting.
  std::optional<Tick> ready_time_at(Time now) const;
  const ServerLink& link() const { return link_; }
  int corrections() const { return corrections_; }

 private:
  void connect();
  void greet();
  void lose_link(Fault fault);
  void fail(Failure failure);

  void handle(const proto::Welcome& welcome);
  void handle(const proto::Joined& joined);
  void handle(const proto::Snapshot& snapshot);
  void handle(const proto::Patch& patch);
  void handle(const proto::Result& result);
  void handle(const proto::Said& said);
  void handle(const proto::ForgetChat& removed);
  void handle(const proto::Notice& notice);
  void handle(const proto::Scores& scores) { scores_ = scores; }
  void handle(const proto::Bests& bests) { bests_ = bests; }
  void handle(const proto::Player& player) { player_ = player; }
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
  std::vector<proto::Error> refusals_;
  std::optional<proto::Scores> scores_;
  std::optional<proto::Bests> bests_;
  std::optional<proto::Player> player_;
  std::deque<ChatLine> chat_;
  Time clock_heard_at_{};
  Time ready_time_heard_at_{};

  RoundClock clock_;
  std::optional<Predictor> predictor_;
  std::int64_t seq_ = 0;
  Tick reported_tick_ = 0;
  int corrections_ = 0;
};

}  // namespace rowduel::client
