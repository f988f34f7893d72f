#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "proto/messages.hpp"
#include "server/lobby/hall.hpp"
#include "server/lobby/member.hpp"
#include "server/lobby/missed_results.hpp"

namespace rowduel::server {

struct LobbyOptions {
  /// Empty for none.
  std::string password;
  RoomLimits rooms;
};

/// Who is here: greets them, and passes on what they ask. It knows no sockets and reads no clock.
class Lobby {
 public:
  Lobby(Entropy entropy, Archive& archive, const LobbyOptions& options = {});
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;

  static bool knows(const Link& link) { return link.member_ != nullptr; }
  std::size_t member_count() const { return members_.size(); }
  const Hall& hall() const { return hall_; }
  MatchSaver& saver() { return hall_.saver(); }
  const Rooms& rooms() const { return hall_.rooms(); }
  const std::map<proto::ErrorCode, std::uint64_t>& refusals() const { return refusals_; }

  void set_time(Tick now) { hall_.set_time(now); }
  void note_stall(Tick now, Tick length) { hall_.note_stall(now, length); }
  /// Runs every room that has something due.
  void update(Tick now);

  /// Lines have arrived from `link`. Pass them to `receive`, then call `finish`, so that one patch
  /// can answer several inputs.
  void hear(const Link& link, Tick now);
  /// Returns why the message was refused, for the caller to pass to `refuse`.
  Refusal receive(Link& link, const proto::ClientMessage& message);
  void finish(const Link& link);
  /// Its last request needs the disk. Hold its next ones back until the answer has been written.
  bool is_busy_with(const Link& link) const { return busy_.contains(&link); }
  /// Sends the error, and hangs up if its code says so.
  void refuse(Link& link, const proto::Error& error);
  void count(const proto::Error& refusal) { ++refusals_[refusal.code]; }

  Refusal check_password(const std::optional<std::string>& password, const std::string& address,
                         Tick now);
  /// Lets a browser watch. It has no name, and never asks anything.
  Refusal add_viewer(Link& link, const proto::Join& join, Tick now);

  /// After this the lobby holds no reference to `link`.
  void disconnect(Link& link, Tick now);

  /// Tells everyone that the server is stopping, and starts no more matches.
  void drain(const std::string& message);
  /// Ends every running match, with no winner.
  void abandon_matches(Tick now);

 private:
  Member& add_member(Link& link, Member member);
  void let_go(Member& member, std::optional<proto::MissedResult> result = {});
  Refusal greet(Link& link, const proto::Hello& hello);
  Refusal resume(Link& link, const std::string& token);

  /// Calls `then(link, stored)` after `work(store)`, unless the link has gone by then.
  void defer(Link& link, Archive::Lane lane, auto work, auto then);
  void answer_from_records(Member& member, Archive::Lane lane, const auto& request);

  static Refusal handle(Member& member, const proto::Hello& hello);
  Refusal handle(Member& member, const proto::Join& join) { return hall_.join(member, join); }
  Refusal handle(Member& member, const proto::Ready& /*ready*/) { return hall_.ready(member); }
  Refusal handle(Member& member, const proto::Remove& remove) {
    return hall_.remove(member, remove.id);
  }
  Refusal handle(Member& member, const proto::Leave& leave);
  Refusal handle(Member& member, const proto::ListRooms& list);
  Refusal handle(Member& member, const proto::NameScore& request);
  template <class Request>
  Refusal handle(Member& member, const Request& request);

  Archive& archive_;
  std::string password_hash_;
  Doorman doorman_;
  Hall hall_;
  MissedResults missed_results_;
  /// By token.
  std::unordered_map<std::string, Member> members_;

  /// Each with a number, so that a late answer cannot reach a new link at the same address.
  std::unordered_map<const Link*, std::int64_t> busy_;
  std::int64_t last_ticket_ = 0;
  std::int64_t last_id_ = 0;
  std::map<proto::ErrorCode, std::uint64_t> refusals_;
};

}  // namespace rowduel::server
