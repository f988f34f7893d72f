#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

#include "common/rate_limit.hpp"
#include "common/seat.hpp"
#include "common/tick.hpp"
#include "server/lobby/link.hpp"

namespace rowduel::server {

class Room;

/// Someone who has said hello. It outlives its connection while its seat or place in line is kept.
struct Member {
  std::int64_t id = 0;
  /// Empty for the watching page, and for a connection that only reads.
  std::string name;
  std::string token;
  /// The id by which it is compared with others. Empty for a guest.
  std::string player;
  /// The id under which its results are stored: see `PlayerState`. A guest may have one too.
  std::string signed_in_as;
  /// Of its device, as in `SignIn` and `SignedIn`.
  std::string credential;
  std::int64_t device = 0;
  /// As in `SignedIn`, or empty.
  std::string accepted_address;
  std::optional<std::string> claims;
  bool is_muted = false;
  bool is_bot = false;
  bool is_organiser = false;
  proto::Features features;
  /// Of its latest connection.
  std::string address;
  Tick last_heard = 0;
  /// Null while the member has no connection.
  Link* link = nullptr;
  Tick dropped_at = 0;
  /// Why it was sent out of its last room, in case its connection was dead at the time.
  Refusal sent_out_for;
  /// Why it may not come back, as after a ban.
  Refusal shut_out_for;

  Room* room = nullptr;
  std::optional<Seat> seat;
  /// It has had a seat or a place in line in this room, or has set its rules.
  bool has_taken_part = false;
  /// It lost its seat for not getting ready, and has not been ready since.
  bool has_missed_turn = false;
  /// In quick match, when it stops waiting for an opponent who is not ready.
  Tick pairing_deadline = never;
  bool is_paced = false;
  /// Watches whichever match is featured, and so may be in no room yet.
  bool follows_tv = false;
  /// Has forfeited, and stays only to hear the result.
  bool is_leaving = false;
  /// It gets `joined` and a snapshot in place of the next patch.
  bool needs_snapshot = false;

  /// For what makes the whole room read something: chat, and changes of the rules.
  RateLimit<> broadcasts{5, seconds(2)};
  RateLimit<> restarts{10, ticks_per_second / 4};
  RateLimit<> score_names{10, seconds(5)};
  /// The match of its latest high score, which it may name.
  std::string high_score;
  /// Of the last `tournament_news` that it was sent.
  std::int64_t news_number = 0;

  /// It is a person or a bot, and not just a page, a reader or the organiser's console.
  bool is_someone() const {
    return !name.empty() && (!is_organiser || !credential.empty() || room != nullptr);
  }
  bool takes_notices() const { return proto::has_feature(features, proto::feature::notices); }

  void write(std::string_view line, Tick max_delay = 0) const {
    if (link != nullptr) link->write(line, max_delay);
  }
  void send(const proto::ServerMessage& message) const { write(proto::encode_server(message)); }
};

/// By token.
using Members = std::unordered_map<std::string, Member>;

/// Of several connections with that name, the one that has a seat or a place in line. Null if there
/// is none.
Member* member_named(Members& members, const std::string& name);
/// `act` may add or remove members.
void for_each_member(Members& members, const std::function<bool(const Member&)>& is_wanted,
                     const std::function<void(Member&)>& act);

}  // namespace rowduel::server
