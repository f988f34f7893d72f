#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/records.hpp"
#include "proto/sender.hpp"

// These are a player's own requests and their answer. wire/player_keys.hpp explains them.
namespace rowduel::proto {

/// This is shown in place of the name of someone who has been banned or erased.
constexpr const char* hidden_name = "—";
constexpr std::size_t min_pin_digits = 4;
constexpr std::size_t max_pin_digits = 12;
/// This is enough for a class that shares one computer.
constexpr int max_names_per_device = 40;
/// Past this, the device that has gone unused for longest is signed out.
constexpr int max_devices_per_player = 20;

// A player's page lists at most this many of each.
constexpr int max_rating_history = 120;
constexpr int max_listed_titles = 100;
constexpr int max_listed_opponents = 300;
constexpr int max_recent_matches = 10;

struct GetPlayer {
  static constexpr Sender sender = Sender::anyone;
  std::optional<std::string> id;
  std::optional<std::string> name;
  bool page = false;
};

struct SetPin {
  static constexpr Sender sender = Sender::player;
  std::optional<std::string> pin;
  std::optional<std::string> old_pin;
};

struct MakeCode {
  static constexpr Sender sender = Sender::player;
};

struct SignOut {
  static constexpr Sender sender = Sender::player;
  std::int64_t device = 0;
};

struct Device {
  std::int64_t id = 0;
  std::string label;
  std::int64_t seen_at = 0;
  bool current = false;
};

/// A code signs one more device in as a player, and works once.
struct SignInCode {
  std::string text;
  int seconds = 0;
};

/// A player's rating just after one match.
struct PastRating {
  std::int64_t at = 0;
  int rating = 0;
};

/// A tournament or a season that a player has won.
struct Title {
  enum class Kind : std::uint8_t { tournament, season };

  Kind kind = Kind::tournament;
  std::string id;
  std::string name;
  std::int64_t at = 0;
};

/// A player's record against one opponent.
struct HeadToHead {
  std::string name;
  std::string player;
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

struct Player {
  std::string id;
  std::string name;
  int rating = 0;
  int deviation = 0;
  int games = 0;
  int wins = 0;
  bool provisional = false;
  std::optional<std::string> team;

  // These five are sent only for the player's page.
  std::optional<std::vector<PastRating>> history;
  std::optional<std::vector<Title>> titles;
  std::optional<std::vector<ScoreEntry>> bests;
  std::optional<std::vector<MatchEntry>> matches;
  std::optional<std::vector<HeadToHead>> opponents;

  // The members from here on are sent only to the player themselves.
  std::optional<bool> has_pin;
  std::optional<bool> has_results;
  std::optional<std::string> claims;
  std::optional<std::vector<Device>> devices;
  std::optional<SignInCode> code;
};

}  // namespace rowduel::proto
