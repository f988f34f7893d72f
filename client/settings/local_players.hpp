#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/identity.hpp"

namespace rowduel::client {

bool is_same_name(std::string_view one, std::string_view other);

/// How one server knows someone who plays on this device.
struct Visit {
  /// Empty for this computer's own server, and for the only one that a browser has.
  std::string address;
  /// Empty unless the server has sent a challenge.
  std::string server_id;
  /// The player's own name at the time. If they have another now, this server is owed a rename.
  std::string own_name;
  /// The name by which this device asks for them. It is another if their own was taken there.
  std::string asked;
  /// These three are what the server last said, as in `SignedIn`.
  std::string player;
  std::string name;
  std::string claims;
  bool was_offered_pin = false;

  bool operator==(const Visit&) const = default;
};

/// One of the people who play on this device.
struct LocalPlayer {
  static constexpr std::size_t names_kept = 20;
  static constexpr std::size_t visits_kept = 100;

  /// The one that they chose. No server changes it.
  std::string name;
  /// Every name by which a server may know them, the oldest first.
  std::vector<std::string> names;
  /// Above 0 if their name was someone else's on this device before. They then have keys of their
  /// own, so that no server can take the one for the other.
  int key_number = 0;
  /// The latest first.
  std::vector<Visit> visits;
  /// These are the levels of the rivals that they have beaten on this device.
  std::set<int> beaten_rivals;

  bool has_used(std::string_view other) const;
  void note_name(const std::string& used);
  /// Null if there was none. The id decides, unless it is empty.
  const Visit* visit_to(const std::string& address, const std::string& server_id = {}) const;
  void note_visit(const Visit& visit);
  /// What to ask the server of that visit for, or with null a server that has no visit.
  NameRequest request_at(const Visit* visit) const;
  /// What that server calls them, or will once it has heard of their rename.
  const std::string& name_at(const Visit* visit) const;

  bool operator==(const LocalPlayer&) const = default;
};

/// Everyone who plays on this device. Past the limit, whoever played longest ago is forgotten.
class LocalPlayers {
 public:
  /// Whatever is damaged is left out.
  static LocalPlayers from_text(std::string_view text);
  std::string text() const;

  /// The latest first.
  const std::vector<LocalPlayer>& all() const { return players_; }
  /// A newcomer, if nobody has that name. They are not added.
  LocalPlayer named(const std::string& name) const;
  /// Puts `player` first, in place of whoever was called `name`.
  void replace(const std::string& name, LocalPlayer player);
  /// Whether `player` would be taken for someone else here if they asked for that name.
  bool is_anothers(std::string_view name, const LocalPlayer& player) const;

 private:
  std::vector<LocalPlayer> players_;
};

}  // namespace rowduel::client
