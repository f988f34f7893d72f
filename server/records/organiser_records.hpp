#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "proto/codec.hpp"

namespace rowduel::server {

/// Says who is on the server just now.
struct Presence {
  /// These are the ids of the players who are connected.
  std::set<std::string> players;
  /// These are the names of the guests, by their `proto::name_key`.
  std::map<std::string, std::string> guests;
};

/// An order is a request of the organiser's that changes a player or a result.
struct Order {
  proto::Organise request;
  Presence present;
  /// Only make_code uses the code's hash and lifetime.
  std::string code_hash;
  int code_seconds = 0;
};

struct OrderDone {
  /// This says whom or what the order concerned, as the log has it.
  std::string subject;
  /// If it concerned one person, these are their id and their name before the change.
  std::string player;
  std::string name;
  /// These open rooms are named after someone who has been erased.
  std::vector<std::string> rooms_to_close;
};

/// Sign-in codes that have been drawn, and belong to nobody yet.
struct SpareCodes {
  struct Code {
    std::string text;
    std::string hash;
  };

  std::vector<Code> codes;
  int seconds = 0;
};

/// Stores what the organiser has decided.
class OrganiserRecords {
 public:
  virtual ~OrganiserRecords() = default;

  /// The change, its line in the log and the way to undo it are stored together, or not at all.
  virtual proto::Checked<OrderDone> carry_out(const Order& order) = 0;
  /// Fills in the list's states and the teams' spellings, and changes nothing.
  virtual proto::Roster check_roster(proto::Roster list) = 0;
  /// Holds each new name and gives it one of the codes, and puts everyone in their team.
  virtual proto::Roster add_roster(proto::Roster list, const SpareCodes& spare) = 0;
  /// Replaces the codes of those on the roster who have no device, and returns them.
  virtual proto::Roster renew_roster_codes(const SpareCodes& spare) = 0;
  virtual void set_chat_hidden(bool is_hidden) = 0;
  /// Logs an action that does not go through `carry_out`.
  virtual void log_action(const std::string& action, const std::string& subject) = 0;
  /// Fills in the bans, mutes, claims and latest actions.
  virtual proto::OrganiserStatus status(const Presence& present) = 0;
  virtual proto::Players find_players(const proto::ListPlayers& request,
                                      const Presence& present) = 0;
};

}  // namespace rowduel::server
