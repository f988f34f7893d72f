#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/records.hpp"

// What each member means is written beside its range, in wire/tournament_keys.hpp.
namespace rowduel::proto {

constexpr int max_entrants = 256;
/// A round robin of `max_entrants` has this many matches.
constexpr int max_tournament_matches = max_entrants * (max_entrants - 1) / 2;
/// More would not fit in one line of the protocol.
constexpr int max_listed_tournament_matches = 250;
constexpr int max_swiss_rounds = 50;
/// In a time trial, each entrant has this many tries.
constexpr int max_tries = 1000;
/// A try that is under way when a time trial's time runs out may go on for this long.
constexpr Tick last_try_time = seconds(120);

enum class Format : std::uint8_t {
  single_elimination,
  double_elimination,
  round_robin,
  timed,
  swiss,
  time_trial
};
enum class Seeding : std::uint8_t { rating, random, manual };
enum class TournamentPhase : std::uint8_t { open, running, finished };

enum class Stage : std::uint8_t {
  round,
  quarter_final,
  semi_final,
  final,
  winners_round,
  winners_final,
  losers_round,
  losers_final,
  grand_final,
  second_final,
  /// A timed tournament has no rounds, so all its matches have this stage.
  match,
  third_place,
  /// This is the stage of each entrant's own room in a time trial.
  time_trial
};

/// Says how a tournament's match was decided.
enum class Ending : std::uint8_t { played, no_show, withdrawal, organiser };

/// These separate entrants who are level on points.
enum class TieBreak : std::uint8_t { head_to_head, rounds, buchholz, sonneborn_berger };

/// Says why a Swiss tournament had fewer rounds than were planned. The database holds its numbers.
enum class EarlyEnd : std::uint8_t { no_pairing, too_few_players };

constexpr bool is_elimination(Format format) {
  return format == Format::single_elimination || format == Format::double_elimination;
}

/// The match may decide who wins the tournament.
constexpr bool is_final(Stage stage) {
  return stage == Stage::final || stage == Stage::grand_final || stage == Stage::second_final;
}

/// These formats last for a number of minutes.
constexpr bool has_clock(Format format) {
  return format == Format::timed || format == Format::time_trial;
}

struct TournamentCreate {
  static constexpr Sender sender = Sender::organiser;
  std::string name;
  Format format = Format::single_elimination;
  Rules rules;
  Seeding seeding = Seeding::rating;
  std::optional<int> final_first_to;
  int matches_at_once = 0;
  int no_show = 180;
  int minutes = 30;
  int rounds = 5;
  bool third_place = false;
  std::optional<std::string> season;
  std::optional<std::string> after;
  std::optional<int> top;
  bool hold_final = false;
  /// If set, it is sent in place of `rules`, so that the house rules fill in the rest.
  std::optional<std::string> given_rules;
};

struct TournamentEnter {
  static constexpr Sender sender = Sender::player;
  std::string id;
};

struct TournamentLeave {
  static constexpr Sender sender = Sender::player;
  std::string id;
};

struct TournamentStart {
  static constexpr Sender sender = Sender::organiser;
  std::string id;
};

struct TournamentChange {
  static constexpr Sender sender = Sender::organiser;
  enum class Action : std::uint8_t {
    add,
    withdraw,
    seed,
    pause,
    resume,
    result,
    replay,
    set,
    end,
    cancel,
    reopen,
    drop_absent
  };

  std::string id;
  Action action = Action::set;
  std::optional<std::string> name;
  std::optional<int> position;
  std::optional<int> number;
  std::optional<Seat> winner;
  std::optional<int> no_show;
  std::optional<int> matches_at_once;
  std::optional<std::vector<int>> wins;
  std::optional<std::string> season;
  std::optional<bool> hold_final;
};

struct GetTournament {
  static constexpr Sender sender = Sender::anyone;
  std::string id;
  int from = 0;
  int limit = max_tournament_matches;
};

struct ListTournaments : ListRange {
  static constexpr Sender sender = Sender::anyone;
};

struct TournamentRound {
  Stage stage = Stage::round;
  int number = 1;

  bool operator==(const TournamentRound&) const = default;
};

/// Says which match of which tournament a room is for.
struct RoomPurpose {
  std::string name;
  TournamentRound round;
  std::vector<int> seeds;
};

struct TournamentMatch {
  int number = 0;
  TournamentRound round;
  int slot = 0;
  int slots = 1;
  std::vector<std::optional<std::string>> players;
  std::optional<Seat> winner;
  std::optional<Ending> ending;
  std::optional<std::string> match;
  std::optional<std::vector<int>> wins;
  std::optional<std::string> room;
  std::optional<Tick> ready_in;
  std::optional<std::vector<Seat>> awaited;
  std::optional<bool> voided;
};

/// An entrant's best try in a time trial.
struct BestTry {
  int number = 1;
  Tick ticks = 0;
  std::int64_t score = 0;
  std::string match;
};

struct Standing {
  std::string name;
  std::optional<int> place;
  int seed = 1;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  bool out = false;
  bool withdrawn = false;
  std::optional<std::string> player;
  int round_difference = 0;
  std::optional<TieBreak> tie_break;
  std::optional<int> buchholz;
  std::optional<int> sonneborn_berger;
  std::optional<int> bye;
  std::optional<int> tries;
  std::optional<BestTry> best;
};

struct Champion {
  std::string name;
  std::string player;
};

/// A first place can be shared by more than this, but a list names no more.
constexpr int max_listed_champions = 4;

struct TournamentEntry {
  std::string id;
  std::string name;
  Format format = Format::single_elimination;
  TournamentPhase phase = TournamentPhase::open;
  std::int64_t created_at = 0;
  int entrants = 0;
  std::optional<bool> cancelled;
  std::optional<std::string> season;
  std::optional<std::string> after;
  std::optional<std::vector<Champion>> champions;
};

using Tournaments = Listing<TournamentEntry>;

struct Tournament : TournamentEntry {
  Rules rules;
  Seeding seeding = Seeding::rating;
  std::optional<int> final_first_to;
  int matches_at_once = 0;
  int no_show = 0;
  bool paused = false;
  std::optional<Tick> time_left;
  std::vector<Standing> standings;
  std::vector<TournamentMatch> current;
  std::vector<TournamentMatch> matches;
  std::optional<int> next;
  std::optional<bool> can_reopen;
  std::optional<int> minutes;
  std::optional<int> rounds;
  std::optional<int> round;
  std::optional<EarlyEnd> early_end;
  std::optional<bool> third_place;
  std::optional<bool> by_time;
  bool hold_final = false;
  bool takes_entries = false;
};

/// Tells a client of the tournament that matters most to it, and of its own part in that.
struct TournamentNews {
  std::optional<std::string> id;
  std::string name;
  TournamentPhase phase = TournamentPhase::open;
  std::int64_t revision = 0;
  bool paused = false;
  bool may_enter = false;
  bool entered = false;
  std::optional<std::string> player;
  std::optional<TournamentRound> round;
  std::optional<std::string> opponent;
  std::optional<std::string> room;
  std::optional<Tick> ready_in;
  std::optional<int> place;
  std::optional<bool> cancelled;
  std::optional<bool> has_bye;
  std::optional<std::string> challenger;
  bool is_held = false;
  std::vector<std::string> champions;
  // Only a time trial has these three.
  std::optional<Tick> time_left;
  std::optional<int> tries;
  std::optional<int> rank;

  bool is_time_trial() const { return time_left.has_value(); }
  bool operator==(const TournamentNews&) const = default;
};

}  // namespace rowduel::proto
