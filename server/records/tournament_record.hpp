#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "proto/players.hpp"
#include "server/records/decisions.hpp"

namespace rowduel::server {

/// One finished try in a time trial.
struct Try {
  int number = 1;
  MatchId match;
  Tick ticks = 0;
  std::int64_t score = 0;
  /// This follows from the match's own record, and is not stored with the tournament.
  bool is_void = false;

  bool operator==(const Try&) const = default;
};

struct TournamentEntrant {
  /// This is the id of the player who entered, who may since have been merged into another.
  std::string id;

  // These three follow from that player, and are not stored with the tournament.
  std::string player;
  std::string name;
  /// The player is banned or erased.
  bool is_hidden = false;

  /// Seeds count from 1. A latecomer to an elimination takes any that is free.
  int seed = 1;
  bool is_withdrawn = false;

  /// In a time trial, they have begun this many tries. The best few are kept, best first, so that
  /// the next one counts if the organiser voids one.
  int tries = 0;
  std::vector<Try> best_tries;

  std::string shown_name() const { return is_hidden ? proto::hidden_name : name; }
  bool operator==(const TournamentEntrant&) const = default;
};

/// Lists the indexes of those who are in one round of a Swiss tournament. Neighbours meet, and if
/// one is left over at the end, they have the bye.
using SwissRound = std::vector<int>;

/// Holds what is stored of a tournament besides its entrants and decisions.
struct TournamentHeading {
  std::string id;
  proto::TournamentCreate settings;
  /// Both times are in seconds since 1970. The store sets the second.
  std::int64_t created_at = 0;
  std::int64_t saved_at = 0;
  /// The phase follows from the rest, and is stored so that a list need not work it out.
  proto::TournamentPhase phase = proto::TournamentPhase::open;
  /// This many entrants were in it when it started. They come before any latecomers.
  std::optional<int> starters;
  bool is_paused = false;
  /// The organiser or the clock ended it, whatever was unplayed. Before the start, this deletes it.
  bool was_ended = false;
  bool is_cancelled = false;
  /// The organiser has ended a format with a clock, whose running games may still finish.
  bool is_closing = false;
  /// Only a format with a clock uses this.
  Tick time_left = 0;
  /// A time trial's seeds follow from this. It is never sent to anyone.
  std::string secret;
  /// A round's pairings are stored, so that a correction does not change those that followed it.
  std::vector<SwissRound> swiss_rounds;
  std::optional<proto::EarlyEnd> early_end;

  bool is_deleted() const { return was_ended && !starters; }
  /// It was stopped, or could not go on, before all its matches had been played.
  bool was_stopped() const { return was_ended || is_cancelled || early_end; }
  /// Returns whether a format with a clock may still start matches.
  bool has_time() const { return time_left > 0 && !is_closing; }
};

/// Holds all that is stored of a tournament. Its bracket and standings follow from this.
struct TournamentRecord {
  TournamentHeading heading;
  std::vector<TournamentEntrant> entrants;
  Decisions decisions;
};

/// Holds only what a change to one tournament alters. It is applied and stored by itself.
struct TournamentUpdate {
  /// The store always needs the heading, to know which tournament this is.
  std::optional<TournamentHeading> heading;
  /// These give the number of entrants afterwards, and the entrants that differ, by index.
  std::optional<int> entrant_count;
  std::map<int, TournamentEntrant> entrants;
  /// These apply in order, so a later change to a match replaces an earlier one.
  std::vector<DecisionChange> decisions;
  /// These matches are to be played again, and so become void.
  std::set<MatchId> discarded;
  /// The correction of each of these played matches is added, changed or removed.
  std::set<MatchId> corrected;

  bool empty() const { return !heading && !entrant_count && entrants.empty() && decisions.empty(); }

  /// Makes this do what `later` does as well.
  void append(const TournamentUpdate& later) {
    if (later.heading) heading = later.heading;
    if (later.entrant_count) {
      entrant_count = later.entrant_count;
      entrants.erase(entrants.lower_bound(*entrant_count), entrants.end());
    }
    for (const auto& [index, entrant] : later.entrants) entrants[index] = entrant;
    decisions.insert(decisions.end(), later.decisions.begin(), later.decisions.end());
    discarded.insert(later.discarded.begin(), later.discarded.end());
    corrected.insert(later.corrected.begin(), later.corrected.end());
  }
};

using TournamentUpdates = std::vector<std::shared_ptr<const TournamentUpdate>>;

}  // namespace rowduel::server
