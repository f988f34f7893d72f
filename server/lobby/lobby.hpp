#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "common/attendance.hpp"
#include "proto/messages.hpp"
#include "server/lobby/late_notices.hpp"
#include "server/lobby/member.hpp"
#include "server/lobby/organiser/organiser.hpp"
#include "server/lobby/rooms/grid_channel.hpp"
#include "server/lobby/rooms/room_directory.hpp"

namespace rowduel::server {

struct LobbyOptions {
  /// An empty password lets anyone in.
  std::string password;
  RoomLimits rooms;
  /// Without this password, the server has no organiser and no tournaments.
  std::string admin_password;
  /// This is false if another server runs the tournaments that are in the same records.
  bool runs_tournaments = true;
  /// A player may be away for this long in each match.
  Tick absence_allowance = proto::absence_limit;
  /// A room or tournament gets these for each setting that it does not give.
  Rules house_rules;
};

/// Knows who is connected, and passes each request to the part that handles it. It knows no
/// sockets, and is told the tick.
class Lobby {
 public:
  Lobby(Entropy entropy, StoreQueue& store_queue, const LobbyOptions& options = {});
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;

  /// Call this before anyone connects. Without it, no room outlasts a restart.
  void keep_rooms(RoomsPort port);

  static bool knows(const Link& link) { return link.member_ != nullptr; }
  std::size_t member_count() const { return members_.size(); }
  Attendance attendance() const;
  const RoomDirectory& directory() const { return directory_; }
  MatchSaver& saver() { return directory_.saver(); }
  RoomDirectory& directory() { return directory_; }
  const TournamentDirectory& tournaments() const { return tournaments_; }
  /// Counts those who have a seat or a place in line, but no connection or a silent one.
  std::size_t absent_count() const;
  const Rooms& rooms() const { return directory_.rooms(); }
  const std::map<proto::ErrorCode, std::uint64_t>& refusals() const { return refusals_; }

  void set_time(Tick now) { directory_.set_time(now); }
  void note_stall(Tick now, Tick length) { directory_.note_stall(now, length); }
  /// Runs every room that has something due.
  void update(Tick now);

  /// Call this when lines arrive from `link`. Pass them to `receive`, then call `finish`, so that
  /// one patch can answer several inputs.
  void hear(const Link& link, Tick now);
  /// Returns why the message was refused, for the caller to pass to `refuse`.
  Refusal receive(Link& link, const proto::ClientMessage& message);
  void finish(const Link& link);
  /// The link's last request is waiting for the disk. Hold its next ones back until it is answered.
  bool is_busy_with(const Link& link) const { return busy_.contains(&link); }
  /// Sends the error, and hangs up if its code says so.
  void refuse(Link& link, const proto::Error& error);
  void count(const proto::Error& refusal) { ++refusals_[refusal.code]; }

  Refusal check_password(const std::optional<std::string>& password, const std::string& address,
                         Tick now);
  Refusal check_admin_password(const std::optional<std::string>& password,
                               const std::string& address, Tick now);
  /// Lets in the watching page. It has no name, and never asks anything.
  Refusal add_viewer(Link& link, const proto::Join& join, proto::Features features, Tick now);

  /// After this the lobby holds no reference to `link`.
  void disconnect(Link& link, Tick now);

  /// Tells everyone that the server is stopping, and starts no more matches.
  void drain(const std::string& message);
  /// Ends every running match, with no winner.
  void abandon_matches(Tick now);

 private:
  Member& add_member(Member member);
  Member& add_member(Link& link, Member member);
  /// Adds someone who was here before the restart, to hold their place until they join again.
  Member& add_absent_member(const KeptPlace& place);
  void release(Member& member, std::optional<proto::MissedResult> result = {});
  /// Reads the tournaments that an earlier run left, and tries again if it cannot.
  void restore();

  // These are defined in lobby_hello.cpp.
  Refusal check_admission(const Link& link, const proto::Hello& hello);
  Refusal greet(Link& link, const proto::Hello& hello);
  void send_challenge(Link& link, const proto::Hello& hello);
  void sign_in(Link& link, const proto::Hello& hello, const SignIn& request);
  void sign_in_by_pin(Link& link, const proto::Hello& hello, SignIn request,
                      const std::string& name);
  void welcome(Link& link, const proto::Hello& hello, const SignIn& request, const SignedIn& found);
  proto::Welcome welcome_for(const Member& member) const;
  void end_other_sign_ins(const Member& player);
  /// Returns why that token cannot be used, if it cannot.
  Refusal check_token(const std::string& token) const;
  Refusal begin_resume(Link& link, const std::string& token, bool must_answer);
  Refusal finish_resume(Link& link, const proto::Pong& pong);
  Refusal resume(Link& link, Member& member, std::int64_t number);

  /// Holds the link's next requests back until the answer is given, by when the link may be gone.
  Answer answer_for(Link& link);
  /// Returns a function that ends the wait, and gives the link unless that has gone.
  std::function<Link*()> hold_back(Link& link);

  static Refusal handle(Member& member, const proto::Hello& hello);
  Refusal handle(Member& member, const proto::Join& join) { return directory_.join(member, join); }
  Refusal handle(Member& member, const proto::Ready& /*ready*/) { return directory_.ready(member); }
  Refusal handle(Member& member, const proto::Remove& remove) {
    return directory_.remove(member, remove.id);
  }
  Refusal handle(Member& member, const proto::Chat& chat);
  Refusal handle(Member& member, const proto::Leave& leave);
  Refusal handle(Member& member, const proto::ListRooms& list);
  Refusal handle(Member& member, const proto::NameScore& request);
  template <class Request>
  Refusal handle(Member& member, const Request& request);

  StoreQueue& store_queue_;
  std::string password_hash_;
  PasswordCheck passwords_;
  std::string admin_password_hash_;
  /// This is separate, so that a guest who mistypes a room's password does not delay the organiser.
  PasswordCheck admin_passwords_;
  /// Renames are limited, since each one tells everyone to forget that name's chat.
  AddressLimit renames_{{120, ticks_per_second / 4}};
  Members members_;
  RoomDirectory directory_;
  GridChannel grid_{directory_.rooms(), members_};
  ActionLog actions_;
  TournamentDirectory tournaments_;
  PlayerDirectory players_;
  Organiser organiser_;
  Tick restore_at_ = never;
  LateNotices late_notices_;
  /// Every token of this run begins with it, so that one from before a restart can be told apart.
  std::string token_prefix_ = draw_hex(directory_.entropy());

  /// Each wait has a number, so that a late answer cannot reach a new link at the same address.
  std::unordered_map<const Link*, std::int64_t> busy_;
  std::int64_t last_request_number_ = 0;
  std::int64_t last_id_ = 0;
  std::int64_t last_resume_number_ = 0;
  /// This caches the tick of the last count, and the count.
  mutable std::pair<Tick, std::size_t> absent_{-1, 0};
  std::map<proto::ErrorCode, std::uint64_t> refusals_;
};

}  // namespace rowduel::server
