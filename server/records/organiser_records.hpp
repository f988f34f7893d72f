#pragma once

#include <map>
#include <set>
#include <string>

#include "proto/codec.hpp"

namespace rowduel::server {

/// Who is on the server just now.
struct Presence {
  /// The ids of the players who are connected.
  std::set<std::string> players;
  /// The names of the guests, by their `proto::name_key`.
  std::map<std::string, std::string> guests;
};

/// A request of the organiser's that changes a player or a result.
struct Order {
  proto::Organise request;
  Presence present;
  /// For make_code.
  std::string code_hash;
  int code_seconds = 0;
};

struct OrderDone {
  /// Whom or what it concerned, as the log has it.
  std::string subject;
  /// If that was one person: their id, and their name before the change.
  std::string player;
  std::string name;
};

/// What the organiser has decided.
class OrganiserRecords {
 public:
  virtual ~OrganiserRecords() = default;

  /// The change, its line in the log and the way to undo it are stored together, or not at all.
  virtual proto::Checked<OrderDone> carry_out(const Order& order) = 0;
  /// For an action that `carry_out` has no part in.
  virtual void log_action(const std::string& action, const std::string& subject) = 0;
  /// Fills in the bans, mutes, claims and latest actions.
  virtual proto::OrganiserStatus status(const Presence& present) = 0;
  virtual proto::Players find_players(const proto::ListPlayers& request,
                                      const Presence& present) = 0;
};

}  // namespace rowduel::server
