#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/messages.hpp"
#include "server/lobby/entropy.hpp"
#include "server/lobby/member.hpp"
#include "server/lobby/referee.hpp"

namespace rowduel::server {

/// The people around one match at a time, and what they are told of it.
///
/// Call `update` before anything else that happens at a later time, and `publish` afterwards.
class Room {
 public:
  Room(std::string name, Rules rules, const Entropy& entropy);

  const std::string& name() const { return name_; }
  const Rules& rules() const { return rules_; }
  proto::Phase phase() const { return referee_ ? referee_->phase() : proto::Phase::waiting; }
  bool is_running() const { return proto::is_running(phase()); }
  const Referee* referee() const { return referee_ ? &*referee_ : nullptr; }
  std::optional<Seat> free_seat() const;
  std::vector<Member*> players() const;
  /// Those who only follow the featured match do not keep a room open.
  bool is_deserted() const;
  proto::RoomSummary summary() const;
  /// The next time at which `update` has anything to do, as of the last `publish`.
  Tick next_deadline() const { return next_deadline_; }

  void update(Tick now);
  /// Sends everyone what has changed, then any results.
  void publish();

  void add_player(Member& member, Seat seat);
  void add_spectator(Member& member);
  /// A player forfeits a running match.
  void remove(Member& member);
  /// Tells a member who is back on a new connection where it is.
  void welcome_back(const Member& member);

  void ready(Seat seat);
  /// Returns false if the input's `seq` is out of order.
  bool play(Seat seat, const proto::Input& input);
  void advance(Seat seat, Tick stamp);
  void ask_pause(Seat seat, bool on);

 private:
  struct Chair {
    Member* member = nullptr;
    bool ready = false;
  };

  Tick counts_as_away_at(const Chair& chair) const;
  void start_match();
  void describe();
  void introduce(const Member& member) const;
  void broadcast(const proto::ServerMessage& message, const Member* except) const;
  void publish_for(const Member* newcomer);

  std::string name_;
  Rules rules_;
  const Entropy& entropy_;
  PerSeat<Chair> chairs_;
  std::vector<Member*> spectators_;
  int followers_ = 0;

  std::optional<Referee> referee_;
  Tick now_ = 0;
  Tick match_started_at_ = 0;
  Tick next_deadline_ = never;
  proto::RoomState state_;
  proto::RoomState published_;
};

}  // namespace rowduel::server
