#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/identity.hpp"
#include "client/core/predictor.hpp"
#include "client/core/room_copy.hpp"
#include "client/core/round_clock.hpp"
#include "client/core/server_link.hpp"

namespace rowduel::client {

struct SessionOptions {
  Identity identity;
  proto::Join join;
  /// With a token, the session takes back the seat that was kept for it, and does not join.
  std::optional<std::string> resume;
  /// If the server stops, the session tries for ten minutes to reach it, in case it starts again.
  bool waits_for_restart = false;
};

/// Says what a restart of the server has interrupted.
enum class ServerRestart : std::uint8_t { between_matches, in_match };

/// Joins one room, keeps a copy of its state, and reconnects after a drop.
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
  /// Sends chat or another request. It is dropped unless a room has been joined.
  void request(const proto::ClientMessage& message);
  void leave();
  /// The player cannot see the game, as when a phone is locked.
  void set_hidden(bool is_hidden) { link_.set_hidden(is_hidden); }
  /// Brings a predicted board up to `at`, which may lie between two updates.
  void run_to(Time at);
  /// Does nothing unless `can_play`.
  void play(Action action, Time at);

  Status status() const { return status_; }
  /// This has a meaning only once the status is `failed`.
  const Failure& failure() const { return failure_; }
  /// The server let this client in, so a password that it then refused is the room's.
  bool was_welcomed() const { return !offered_token_.empty(); }
  bool can_play() const;
  bool is_predicting() const { return predictor_.has_value(); }
  const Identity& identity() const { return options_.identity; }
  /// Returns what the server calls this client, which may not be what it asked for.
  const std::string& name() const { return link_.signed_in().name; }
  std::optional<SignedIn> take_sign_in() { return link_.take_sign_in(); }
  /// The server has said that it is shutting down.
  bool is_server_stopping() const { return is_server_stopping_; }
  /// Returns a restart of the server once, as soon as it is known.
  std::optional<ServerRestart> take_restart() { return std::exchange(restart_, {}); }
  /// The client gave a password, but the room that it has joined has none.
  bool is_room_unlocked() const { return is_room_unlocked_; }

  /// It is empty until a room has been joined.
  const std::string& room() const { return joined().room; }
  const Rules& rules() const { return joined().rules; }
  /// Returns the rules with the handicap that the wins so far call for.
  Rules round_rules() const;
  std::optional<Seat> seat() const { return joined().seat; }
  const proto::Joined& joined() const { return room_.joined(); }
  bool is_ready() const {
    return seat() && state().seats[*seat()] && state().seats[*seat()]->ready;
  }
  /// It is a tournament's match or somebody's own game, so a spectator cannot get a seat.
  bool are_seats_reserved() const { return joined().tournament || joined().reserved; }
  bool is_room_full() const { return state().seats.a && (state().seats.b || rules().players == 1); }
  bool is_maker() const { return state().maker == joined().id && !joined().tournament; }
  /// The first place is 1. Those who are away are not counted, since they are skipped.
  std::optional<int> place_in_queue() const;
  const std::optional<std::string>& token() const { return options_.resume; }
  const proto::RoomState& state() const { return room_.state(); }
  /// Returns the board to show, which is predicted if it is this player's. It may be null.
  const BoardState* board(Seat seat) const;
  int snapshots() const { return room_.snapshots(); }
  std::vector<proto::Result> take_results() { return std::exchange(results_, {}); }
  /// Returns how a match ended while this player was cut off, if they have since got their place
  /// back.
  std::optional<proto::MissedResult> take_missed_result() {
    return std::exchange(missed_result_, {});
  }
  /// Returns the errors that did not end the session.
  std::vector<proto::Error> take_refusals() { return std::exchange(refusals_, {}); }
  std::vector<proto::ServerMessage> take_news() { return link_.take_news(); }
  std::optional<proto::Bests> take_bests() { return std::exchange(bests_, {}); }
  std::optional<proto::Player> take_player() { return std::exchange(player_, {}); }

  const std::deque<ChatLine>& chat() const { return room_.chat(); }

  Tick tick_at(Time now) const;
  Tick clock_at(Time now) const { return room_.clock_at(now); }
  std::optional<Tick> ready_time_at(Time now) const { return room_.ready_time_at(now); }
  const ServerLink& link() const { return link_; }
  int corrections() const { return corrections_; }

 private:
  void connect();
  void greet();
  void lose_link(Fault fault);
  void fail(Failure failure);

  void hear(const proto::ServerMessage& message);
  /// The arguments are those from before the patch.
  void follow_patch(proto::Phase phase, int round);
  void handle(const proto::Welcome& welcome);
  void handle(const proto::Joined& joined);
  void handle(const proto::Snapshot& snapshot);
  void handle(const proto::Result& result);
  void handle(const proto::Bests& bests) { bests_ = bests; }
  void handle(const proto::Player& player) { player_ = player; }
  void handle(const proto::Pong& pong);
  void handle(const proto::Error& error);
  void handle(const auto& /*needs_nothing*/) {}

  void remember_room(const proto::Joined& joined);
  void handle_restart(const proto::Error& error);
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
  bool is_room_unlocked_ = false;
  std::optional<ServerRestart> restart_;

  std::string offered_token_;
  /// A join was sent with this token. If no answer came, the server may still have carried it out.
  std::optional<std::string> joining_token_;
  bool is_join_repeated_ = false;
  std::optional<proto::MissedResult> missed_result_;
  RoomCopy room_;
  std::vector<proto::Result> results_;
  std::vector<proto::Error> refusals_;
  std::optional<proto::Bests> bests_;
  std::optional<proto::Player> player_;

  RoundClock clock_;
  std::optional<Predictor> predictor_;
  std::int64_t seq_ = 0;
  Tick reported_tick_ = 0;
  int corrections_ = 0;
};

}  // namespace rowduel::client
