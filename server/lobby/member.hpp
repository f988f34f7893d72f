#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

#include "common/rate_limit.hpp"
#include "common/seat.hpp"
#include "common/tick.hpp"
#include "server/lobby/contact.hpp"
#include "server/lobby/link.hpp"

namespace rowduel::server {

class Room;

/// A member has said hello. It outlives its connection while its seat or place in line is kept.
struct Member {
  std::int64_t id = 0;
  /// The name is empty for the watching page, and for a connection that only reads.
  std::string name;
  std::string token;
  /// This is the player's id after any merges, for comparing people. It is empty for a guest.
  std::string player;
  /// Results are stored under this id, which a merge does not change. A guest may have one too.
  std::string signed_in_as;
  /// These identify the member's device: the hash of its key or its public key, and its number.
  std::string credential;
  std::int64_t device = 0;
  /// A device that signs has all its names at this address. It is empty for other devices.
  std::string accepted_address;
  std::optional<std::string> claims;
  bool is_muted = false;
  bool is_bot = false;
  bool is_organiser = false;
  /// It is a bot with no key, on a server that approves new names. It may only join a player's own
  /// game.
  bool is_unapproved = false;
  proto::Features features;
  /// The member's latest connection came from this address.
  std::string address;
  Tick last_heard = 0;
  /// This is null while the member has no connection.
  Link* link = nullptr;
  Tick dropped_at = 0;
  Contact contact;
  /// This is the number of the check that its connection passed, if it came by resuming.
  std::int64_t resume_number = 0;
  /// Its last match ended like this, at that tick. It is kept while the member may not have heard.
  std::optional<proto::MissedResult> last_result;
  Tick last_result_at = 0;
  /// This keeps why it was sent out of its last room, in case its connection was dead at the time.
  Refusal sent_out_for;
  /// This says why it may not come back, as after a ban.
  Refusal shut_out_for;

  Room* room = nullptr;
  std::optional<Seat> seat;
  /// It has had a seat or a place in line in this room, or has set its rules.
  bool has_taken_part = false;
  /// It lost its seat for not getting ready, and has not been ready since.
  bool has_missed_turn = false;
  /// In quick match, it stops waiting at this tick for an opponent who is not ready.
  Tick pairing_deadline = never;
  bool is_paced = false;
  /// It watches whichever match is featured, and so may be in no room yet.
  bool follows_tv = false;
  /// It has forfeited, and stays only to hear the result.
  bool is_leaving = false;
  /// It gets `joined` and a snapshot in place of the next patch.
  bool needs_snapshot = false;

  /// This limits what is sent to the whole room: chat, and changes of the rules.
  RateLimit<> broadcasts{5, seconds(2)};
  RateLimit<> restarts{10, ticks_per_second / 4};
  RateLimit<> score_names{10, seconds(5)};
  /// This is the id of the match with its latest high score, which it may name.
  std::string high_score;
  /// This is the number of the last `tournament_news` that it was sent.
  std::int64_t news_number = 0;
  /// This holds the parts of a roster that the organiser has sent so far.
  std::string roster_text;

  /// It is a person or a bot, and not just a page, a reader or the organiser's console.
  bool is_participant() const {
    return !name.empty() && (!is_organiser || !credential.empty() || room != nullptr);
  }
  /// Returns the tick from which it cannot be reached, unless it is heard from before then.
  Tick out_of_reach_at() const {
    return link == nullptr ? dropped_at : last_heard + contact.allowed_silence();
  }
  /// This has a meaning only for someone who has a seat or a place in line.
  bool is_present() const { return link != nullptr && !contact.is_away; }
  bool takes_notices() const { return proto::has_feature(features, proto::feature::notices); }

  void write(std::string_view line, Tick max_delay = 0) const {
    if (link != nullptr) link->write(line, max_delay);
  }
  void send(const proto::ServerMessage& message) const { write(proto::encode_server(message)); }
};

/// The key is the member's token.
using Members = std::unordered_map<std::string, Member>;

/// Returns the member with that name, or null. Of several connections, it prefers the one that has
/// a seat or a place in line.
Member* member_named(Members& members, const std::string& name);
/// `act` may add or remove members.
void for_each_member(Members& members, const std::function<bool(const Member&)>& is_wanted,
                     const std::function<void(Member&)>& act);

}  // namespace rowduel::server
