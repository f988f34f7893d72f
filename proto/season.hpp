#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/tournament.hpp"

// These are the requests about seasons and their answers. wire/season_keys.hpp explains them.
namespace rowduel::proto {

constexpr int max_seasons = 1000;
constexpr int max_tournaments_in_season = 100;
constexpr int max_points_for_place = 10'000;
/// More would not fit in one line of the protocol. A season's CSV file has every player.
constexpr int max_listed_season_players = 256;
constexpr int max_listed_teams = 200;

struct SeasonCreate {
  static constexpr Sender sender = Sender::organiser;
  std::string name;
  std::vector<int> points{10, 8, 6, 5, 4, 3, 2, 1};
  std::optional<int> best;
};

struct SeasonChange {
  static constexpr Sender sender = Sender::organiser;
  enum class Action : std::uint8_t { set, end, reopen, remove };

  std::string id;
  Action action = Action::set;
  std::optional<std::string> name;
  std::optional<std::vector<int>> points;
  std::optional<int> best;
};

struct GetSeason {
  static constexpr Sender sender = Sender::anyone;
  std::optional<std::string> id;
  int from = 0;
  int limit = max_listed_season_players;
};

struct ListSeasons : ListRange {
  static constexpr Sender sender = Sender::anyone;
};

struct SeasonEntry {
  std::string id;
  std::string name;
  std::int64_t created_at = 0;
  bool ended = false;
  std::vector<int> points;
  std::optional<int> best;
};

using Seasons = Listing<SeasonEntry>;

struct SeasonTournament {
  std::string id;
  std::string name;
  std::int64_t created_at = 0;
  bool counts = false;
};

struct SeasonStanding {
  std::string name;
  std::string player;
  int place = 1;
  int points = 0;
  int attended = 0;
  std::optional<std::string> team;
  std::vector<int> places;
};

struct TeamStanding {
  std::string name;
  int place = 1;
  std::int64_t points = 0;
  int players = 0;
};

struct Season : SeasonEntry {
  std::vector<SeasonTournament> tournaments;
  std::vector<SeasonStanding> standings;
  std::vector<TeamStanding> teams;
  std::optional<int> next;
};

}  // namespace rowduel::proto
