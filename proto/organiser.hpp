#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/players.hpp"

// These are the organiser's requests and their answers. wire/organiser_keys.hpp explains them.
namespace rowduel::proto {

/// This names an organiser who gives no name, and the sender of an announcement in chat.
constexpr const char* organiser_name = "Organiser";
/// This file is in a server's data folder, unless its host has chosen a password.
constexpr const char* admin_secret_file = "admin-password";
constexpr std::size_t max_listed_people = 300;
constexpr std::size_t max_restrictions = 1000;
constexpr std::size_t max_listed_actions = 30;
constexpr std::size_t max_listed_claims = 300;
/// One list may have this many names, and this many bytes.
constexpr std::size_t max_roster_names = 500;
constexpr std::size_t max_roster_bytes = 200'000;
/// This many characters fit in one line of the protocol, however they are escaped.
constexpr std::size_t max_roster_part = 1200;

enum class TvShows : std::uint8_t {
  automatic,
  room,
  tournament,
  tonight,
  invitation,
  season,
  grid,
  replay
};

struct Organise {
  static constexpr Sender sender = Sender::organiser;
  enum class Action : std::uint8_t {
    status,
    mute,
    unmute,
    remove,
    ban,
    unban,
    rename,
    give_name,
    close_room,
    hide_chat,
    show_chat,
    announce,
    tv,
    skip,
    move,
    hold_queue,
    release_queue,
    void_match,
    unvoid,
    approve,
    approve_all,
    decline,
    erase,
    clear_pin,
    make_code,
    sign_out,
    free_unused_names,
    undo,
    set_team,
    require_approval,
    stop_approval
  };

  Action action = Action::status;
  std::optional<std::string> name;
  std::optional<std::string> to;
  std::optional<std::string> room;
  std::optional<std::string> text;
  std::optional<std::string> match;
  std::optional<int> position;
  std::optional<TvShows> shows;
  std::optional<std::string> player;
  std::optional<std::int64_t> number;
  std::optional<std::string> team;
};

struct EnterRoster {
  static constexpr Sender sender = Sender::organiser;
  enum class Action : std::uint8_t { part, check, add, codes };

  Action action = Action::check;
  std::string text;
  bool continues = false;
};

struct RosterEntry {
  enum class State : std::uint8_t { new_name, known, banned };

  std::string name;
  std::optional<std::string> team;
  State state = State::new_name;
  std::optional<std::string> code;
};

struct Roster {
  std::vector<RosterEntry> entries;
  int skipped = 0;
  std::optional<int> code_seconds;
};

struct LoggedAction {
  std::int64_t at = 0;
  std::string action;
  std::string subject;
  std::int64_t number = 0;
  bool can_undo = false;
};

/// A claimant waits for the organiser: for a name that they say is theirs, or to be let in.
struct Claim {
  /// A doubt is why `approve_all` skips a claim.
  enum class Doubt : std::uint8_t { claimed_twice, owner_connected, has_pin };

  std::string player;
  std::string name;
  std::string wants;
  std::optional<Doubt> doubt;
  bool is_new = false;
};

struct OrganiserStatus {
  std::vector<std::string> banned;
  std::vector<std::string> muted;
  bool chat_hidden = false;
  TvShows shows = TvShows::automatic;
  std::optional<std::string> room;
  std::vector<LoggedAction> actions;
  std::vector<Claim> claims;
  std::optional<SignInCode> code;
  Rules house_rules;
  bool needs_approval = false;
};

struct ListPeople {
  static constexpr Sender sender = Sender::organiser;
  std::int64_t from = 0;
};

struct PersonEntry {
  /// If a person has several connections, the list shows the latest of these values.
  enum class Doing : std::uint8_t { nothing, watching, in_line, seated, playing };

  std::string name;
  std::string address;
  Doing doing = Doing::nothing;
  std::optional<std::string> room;
  std::optional<int> position;
  bool connected = true;
  bool guest = false;
  bool bot = false;
  std::optional<std::string> player;
};

using People = Listing<PersonEntry>;

struct ListPlayers : ListRange {
  static constexpr Sender sender = Sender::organiser;
  std::optional<std::string> name;
};

struct PlayerEntry {
  std::string id;
  std::string name;
  int rating = 0;
  int games = 0;
  int devices = 0;
  std::int64_t seen_at = 0;
  bool has_pin = false;
  bool banned = false;
  bool muted = false;
  bool guest = false;
  bool connected = false;
  std::optional<std::string> team;
};

using Players = Listing<PlayerEntry>;

/// Tells people of something that the organiser has done which concerns them.
struct Notice {
  enum class Kind : std::uint8_t { announcement, renamed, chat_hidden };

  Kind kind = Kind::announcement;
  std::string text;
  std::optional<std::string> player;
  std::optional<std::string> claims;
};

struct Tv {
  TvShows shows = TvShows::automatic;
  std::optional<std::string> match;
};

}  // namespace rowduel::proto
