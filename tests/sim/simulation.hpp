#pragma once

#include <cstdint>
#include <string>

namespace rowduel::sim {

struct Report {
  /// Empty if every check held. It names the seed.
  std::string failure;
  int faults = 0;
  int pauses = 0;
  int forfeits = 0;
  int rows_sent = 0;
  int removals = 0;
  int matches = 0;
  int restarts = 0;
  int walkovers = 0;
};

/// Plays one match, with two players and three spectators, through every kind of network fault.
/// The seed decides everything.
Report simulate(std::uint64_t seed);

/// Has six people send every kind of lobby request through the same faults, and through restarts,
/// which must change no room. They then fall idle, and two newcomers who are ready must still get
/// to play, in a room and in quick match.
Report simulate_lobby(std::uint64_t seed);

/// Runs a whole tournament through those faults, withdrawals, and kills of the server. It must
/// finish by itself, with every match that was told of in it exactly once.
Report simulate_tournament(std::uint64_t seed);

/// This counts the kinds of trouble, so that a test can see that each one happened.
struct EveningReport : Report {
  int stalls = 0;
  int sleeps = 0;
  int reloads = 0;
  int seats_given_way = 0;
  int places_taken_back = 0;
};

/// Has five people on phones take turns in one room for a quarter of an hour, through stalls of up
/// to 20 s, tries that arrive late and out of order, reloads, and sleeps of up to nine minutes.
/// Nobody may forfeit to less than a minute away, lose a place, or keep the others waiting.
EveningReport simulate_evening(std::uint64_t seed);

/// With how often each thing happened, so that a test can see that it did.
struct ClubReport : Report {
  int moves = 0;
  int names_regained = 0;
  int approvals = 0;
  int renames = 0;
  int merges = 0;
  int bans = 0;
  int voids = 0;
  int corrections = 0;
  int undos = 0;
};

/// Runs a season of ten weeks on one database, through changes of address, lost keys, the
/// organiser's decisions and kills of the server. Everyone must come back as themselves, and after
/// each evening every table must agree with a plain computation from the stored results.
ClubReport simulate_club(std::uint64_t seed);

}  // namespace rowduel::sim
