#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/records.hpp"

// The organiser's requests, and what they make the server say. See wire/organiser_keys.hpp.
namespace rowduel::proto {

/// Of an organiser who gives none, and the sender of an announcement that arrives as chat.
constexpr const char* organiser_name = "Organiser";
/// In a server's data folder, unless its host has chosen a secret.
constexpr const char* admin_secret_file = "admin-password";
constexpr std::size_t max_listed_people = 300;
constexpr std::size_t max_restrictions = 1000;
constexpr std::size_t max_listed_actions = 30;

enum class TvShows : std::uint8_t { automatic, room, tournament, tonight, invitation };

struct Organise {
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
    void_match
  };

  Action action = Action::status;
  std::optional<std::string> name;
  std::optional<std::string> to;
  std::optional<std::string> room;
  std::optional<std::string> text;
  std::optional<std::string> match;
  std::optional<int> position;
  std::optional<TvShows> shows;
};

struct LoggedAction {
  std::int64_t at = 0;
  std::string action;
  std::string subject;
};

struct OrganiserStatus {
  std::vector<std::string> banned;
  std::vector<std::string> muted;
  bool chat_hidden = false;
  TvShows shows = TvShows::automatic;
  std::optional<std::string> room;
  std::vector<LoggedAction> actions;
};

struct ListPeople {
  std::int64_t from = 0;
};

struct PersonEntry {
  /// The later ones matter more.
  enum class Doing : std::uint8_t { nothing, watching, in_line, seated, playing };

  std::string name;
  std::string address;
  Doing doing = Doing::nothing;
  std::optional<std::string> room;
  std::optional<int> position;
  bool connected = true;
  bool guest = false;
  bool bot = false;
};

using People = Listing<PersonEntry>;

/// Something that the organiser has done, for those whom it concerns.
struct Notice {
  enum class Kind : std::uint8_t { announcement, renamed, chat_hidden };

  Kind kind = Kind::announcement;
  std::string text;
};

struct Tv {
  TvShows shows = TvShows::automatic;
};

}  // namespace rowduel::proto
