#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "proto/messages.hpp"
#include "server/lobby/audience.hpp"
#include "server/lobby/entropy.hpp"
#include "server/lobby/link.hpp"
#include "server/lobby/member.hpp"
#include "server/lobby/room.hpp"

namespace rowduel::server {

/// Who is here, and in which room. It knows no sockets and reads no clock.
class Lobby {
 public:
  explicit Lobby(Entropy entropy) : entropy_(std::move(entropy)) {}
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;

  bool knows(const Link& link) const { return by_link_.contains(&link); }
  std::size_t member_count() const { return members_.size(); }
  const Rooms& rooms() const { return rooms_; }

  /// Runs every room that has something due.
  void update(Tick now);

  /// Lines have arrived from `link`. Pass them to `receive`, then call `finish`, so that one patch
  /// can answer several inputs.
  void hear(const Link& link, Tick now);
  /// Returns why the message was refused, for the caller to send.
  std::optional<proto::Error> receive(Link& link, const proto::ClientMessage& message);
  void finish(const Link& link);

  /// After this the lobby holds no reference to `link`.
  void disconnect(const Link& link, Tick now);

 private:
  using Refusal = std::optional<proto::Error>;

  Member* member_on(const Link& link) const;
  Refusal greet(Link& link, const proto::Hello& hello);
  Refusal resume(Link& link, const std::string& token);

  static Refusal handle(Member& member, const proto::Hello& hello);
  Refusal handle(Member& member, const proto::Join& join);
  Refusal handle(Member& member, const proto::Leave& leave);
  Refusal handle(Member& member, const proto::ListRooms& list) const;
  Refusal handle(Member& member, const proto::Ready& ready);
  static Refusal handle(Member& member, const proto::Input& input);
  static Refusal handle(Member& member, const proto::Advance& advance);
  static Refusal handle(Member& member, const proto::Pause& pause);
  static Refusal handle(Member& member, const proto::Ping& ping);
  static Refusal handle(Member& member, const proto::Pong& pong);

  Room& open_room(const std::string& name, const Rules& rules);
  Room& room_to_pair_in(const Rules& rules);
  Room* room_awaiting_opponent(const Room* except) const;
  void take_seat(Member& member, Room& room, Seat seat) const;
  void leave_room(Member& member);
  void tidy(Room& room);

  Entropy entropy_;
  Tick now_ = 0;
  /// By token.
  std::unordered_map<std::string, Member> members_;
  std::unordered_map<const Link*, Member*> by_link_;
  Rooms rooms_;
  /// The duels that were opened for players who named no room, oldest first.
  std::vector<Room*> pairing_rooms_;
  std::uint64_t unnamed_rooms_ = 0;
  Audience audience_;
};

}  // namespace rowduel::server
