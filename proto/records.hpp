#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/objective.hpp"
#include "common/round.hpp"
#include "common/rules.hpp"
#include "proto/sender.hpp"

// These are the requests for records and their answers. wire/record_keys.hpp explains them.
namespace rowduel::proto {

struct ListRange {
  std::int64_t from = 0;
  int limit = 20;
};

/// Holds the settings that solo games must share to be ranked against each other.
struct ScoreTable : Target {
  /// A request can give this as the `day`, since only the server knows its own date.
  static constexpr const char* today = "today";

  Preset preset = Preset::classic;
  int width = 10;
  int height = 20;
  int holes = 1;
  int start_level = 1;
  /// A challenge's table has its date, such as "2027-01-31". In any other it is empty.
  std::string day;

  static ScoreTable of(const Rules& rules) {
    const Target target = objective_of(rules).target();
    // A solo game meets garbage only in a dig.
    return {target,
            rules.preset,
            rules.width,
            rules.height,
            target.dig > 0 ? rules.holes : 1,
            rules.level,
            rules.challenge ? today : ""};
  }
  /// Returns the rules of a solo game in this table.
  Rules rules() const {
    if (!day.empty()) return challenge_rules();
    return in({.preset = preset,
               .players = 1,
               .width = width,
               .height = height,
               .level = start_level,
               .holes = holes});
  }
  bool operator==(const ScoreTable&) const = default;
};

/// Returns true if games with these rules go in `ScoreTable::of(rules)`, and false if in no table.
inline bool has_score_table(const Rules& rules) {
  return !objective_of(rules).why_unscored();
}

struct ListScores : ListRange {
  static constexpr Sender sender = Sender::anyone;
  std::optional<ScoreTable> table;
  int days_back = 0;
};
struct ListScoreTables : ListRange {
  static constexpr Sender sender = Sender::anyone;
};

/// A search by name reads each match, so it goes back no further than this.
constexpr int max_matches_searched = 50'000;

struct ListMatches : ListRange {
  static constexpr Sender sender = Sender::anyone;
  std::optional<std::string> name;
  std::optional<std::string> player;
};
struct ListRatings : ListRange {
  static constexpr Sender sender = Sender::anyone;
};

struct ListBests : ListRange {
  static constexpr Sender sender = Sender::anyone;
  std::optional<ScoreTable> table;
};

struct GetReplay {
  static constexpr Sender sender = Sender::anyone;
  std::string match;
  std::int64_t offset = 0;
};

struct NameScore {
  static constexpr Sender sender = Sender::named;
  std::string match;
  std::string name;
};

struct ScoreEntry : ScoreTable {
  std::string name;
  std::int64_t score = 0;
  int lines = 0;
  int level = 1;
  Tick ticks = 0;
  std::string match;
  std::int64_t ended_at = 0;
  std::optional<std::string> player;
  bool by_time = false;
  bool kept_back = false;
};

/// An improvement is a game that beat all of the player's earlier ones.
struct Improvement {
  std::int64_t ended_at = 0;
  std::int64_t score = 0;
  Tick ticks = 0;
};

struct BestEntry : ScoreEntry {
  std::vector<Improvement> history;
  std::vector<std::int64_t> splits;
};

struct MatchEntry : ScoreTable {
  std::string id;
  std::int64_t ended_at = 0;
  std::string room;
  std::vector<std::string> players;
  std::vector<int> wins;
  std::vector<int> lines;
  std::optional<Seat> winner;
  Reason reason = Reason::top_out;
  Tick ticks = 0;
  bool rated = false;
  bool replay = false;
  std::optional<bool> voided;
  std::optional<bool> corrected;
  std::vector<std::optional<std::string>> player_ids;
};

/// A rating is provisional until it comes from this many games.
constexpr int games_for_settled_rating = 10;

struct RatingEntry {
  std::string name;
  int rating = 0;
  int deviation = 0;
  int games = 0;
  int wins = 0;
  std::optional<std::string> player;
  bool provisional = false;
};

template <class Entry>
struct Listing {
  std::vector<Entry> entries;
  std::optional<std::int64_t> next;
};

using Scores = Listing<ScoreEntry>;
using ScoreTables = Listing<ScoreTable>;
using Bests = Listing<BestEntry>;
using Matches = Listing<MatchEntry>;
using Ratings = Listing<RatingEntry>;

struct GetTonight : ListRange {
  static constexpr Sender sender = Sender::anyone;
};

struct TonightEntry {
  std::string name;
  int wins = 0;
  int games = 0;
  int streak = 0;
  int best_streak = 0;
  std::optional<std::string> player;
};

using Tonight = Listing<TonightEntry>;

struct ReplayPart {
  std::string match;
  std::int64_t offset = 0;
  std::int64_t size = 0;
  std::string data;
};

}  // namespace rowduel::proto
