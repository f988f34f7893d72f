#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "proto/messages.hpp"
#include "server/lobby/late_notices.hpp"
#include "server/lobby/member.hpp"
#include "server/lobby/organiser/organiser.hpp"
#include "server/lobby/rooms/room_directory.hpp"

namespace rowduel::server {

struct LobbyOptions {
  /// Empty for none.
  std::string password;
  RoomLimits rooms;
  /// The organiser's. With none, the server has no organiser or tournaments.
  std::string admin_password;
  /// False if another server runs the tournaments that are in the same records.
  bool runs_tournaments = true;
};

/// Knows who is connected, and passes each request to the part that handles it. It knows no
/// sockets, and is told the tick.
class Lobby {
 public:
  Lobby(Entropy entropy, StoreQueue& store_queue, const LobbyOptions& options = {});
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;

  static bool knows(const Link& link) { return link.member_ != nullptr; }
  std::size_t member_count() const { return members_.size(); }
  const RoomDirectory& directory() const { return directory_; }
  MatchSaver& saver() { return directory_.saver(); }
  RoomDirectory& directory() { return directory_; }
  const TournamentDirectory& tournaments() const { return tournaments_; }
  /// How many have a seat or a place in line, but no connection or a silent one.
  std::size_t absent_count() const;
  const Rooms& rooms() const { return directory_.rooms(); }
  const std::map<proto::ErrorCode, std::uint64_t>& refusals() const { return refusals_; }

  void set_time(Tick now) { directory_.set_time(now); }
  void note_stall(Tick now, Tick length) { directory_.note_stall(now, length); }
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
  /// Lets in the watching page. It has no name, and never asks anything.
  Refusal add_viewer(Link& link, const proto::Join& join, proto::Features features, Tick now);

  /// After this the lobby holds no reference to `link`.
  void disconnect(Link& link, Tick now);

  /// Tells everyone that the server is stopping, and starts no more matches.
  void drain(const std::string& message);
  /// Ends every running match, with no winner.
  void abandon_matches(Tick now);

 private:
  Member& add_member(Link& link, Member member);
  void release(Member& member, std::optional<proto::MissedResult> result = {});
  /// Reads the tournaments that an earlier run left, and tries again if it cannot.
  void restore();

  // These are in lobby_hello.cpp.
  Refusal check_admission(const Link& link, const proto::Hello& hello);
  Refusal greet(Link& link, const proto::Hello& hello);
  void send_challenge(Link& link, const proto::Hello& hello);
  void sign_in(Link& link, const proto::Hello& hello, const SignIn& request);
  void sign_in_by_pin(Link& link, const proto::Hello& hello, SignIn request,
                      const std::string& name);
  void welcome(Link& link, const proto::Hello& hello, const SignIn& request, const SignedIn& found);
  void end_other_sign_ins(const Member& player);
  Refusal resume(Link& link, const std::string& token);

  /// Holds the link's next requests back until the answer is given, by when the link may be gone.
  Answer answer_for(Link& link);
  /// Returns a function that ends the wait, and gives the link unless that has gone.
  std::function<Link*()> hold_back(Link& link);
  void answer_from_records(Member& member, StoreQueue::Lane lane,
                           std::function<proto::ServerMessage(RecordStore&)> read);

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
  /// Its own, so that a guest who mistypes a room's password does not delay the organiser.
  PasswordCheck admin_passwords_;
  /// Everyone is told to forget the chat of a name that changes.
  AddressLimit renames_{{120, ticks_per_second / 4}};
  Members members_;
  RoomDirectory directory_;
  ActionLog actions_;
  TournamentDirectory tournaments_;
  PlayerDirectory players_;
  Organiser organiser_;
  Tick restore_at_ = never;
  LateNotices late_notices_;

  /// Each with a number, so that a late answer cannot reach a new link at the same address.
  std::unordered_map<const Link*, std::int64_t> busy_;
  std::int64_t last_request_number_ = 0;
  std::int64_t last_id_ = 0;
  /// When it was last counted, and the count.
  mutable std::pair<Tick, std::size_t> absent_{-1, 0};
  std::map<proto::ErrorCode, std::uint64_t> refusals_;
};

}  // namespace rowduel::server
