#pragma once

#include <optional>
#include <span>
#include <variant>

#include "proto/codec.hpp"
#include "server/tournament/standings.hpp"

// These plan changes to a tournament, and change nothing themselves. Each returns the update, which
// is empty if there is nothing to do, or why it cannot be done. `begun` has the matches that are
// being played, which a change may not take away.
namespace rowduel::server::tournament {

using Plan = std::variant<TournamentUpdate, proto::Error>;
using Begun = std::span<const Pairing>;

struct Entry {
  TournamentEntrant entrant;
  /// Only the organiser can add someone to an elimination or a round robin after its start.
  bool is_by_organiser = false;
  /// This random number draws their seed at once, so that the list of entries shows the real seeds.
  std::uint64_t lot = 0;
  /// This entrant makes room if the tournament is full.
  int displaces = no_entrant;
};

/// Returns whether someone who is not in it can be entered just now.
bool takes_entries(const Tournament& tournament, bool is_by_organiser);
/// Returns whether a player who is not taking part could enter by themselves.
bool takes_entry_of(const Tournament& tournament, const std::string& player);
Plan enter(const Tournament& tournament, const Entry& entry, Begun begun);
/// Before the start, their entries are removed. Afterwards their results stay.
Plan withdraw(const Tournament& tournament, const std::set<std::string>& players);
/// Takes back the walkovers that were given against someone who is no longer gone.
Plan bring_back(const Tournament& tournament, int entrant, Begun begun);

/// Returns the best of a finished tournament who have not left it, seeded by their places.
proto::Checked<std::vector<TournamentEntrant>> qualifiers_from(const Tournament& tournament,
                                                               int count);

/// Moves an entrant, after which the seeding is by hand. `position` counts from 1.
Plan seed(const Tournament& tournament, int entrant, int position, const EntrantRatings& ratings);
Plan start(const Tournament& tournament, const EntrantRatings& ratings);

/// Gives a walkover, or corrects a result. With no winner, both lose.
Plan decide(const Tournament& tournament, const Pairing& match, std::optional<Seat> winner,
            const std::optional<RoundWins>& wins, Begun begun);
Plan replay(const Tournament& tournament, const Pairing& match, Begun begun);

/// Handles the actions that name no entrant or match: pause, resume, set, end, cancel and reopen.
/// The request's `season` must be an id, or empty.
Plan change_heading(const Tournament& tournament, const proto::TournamentChange& request);
bool can_reopen(const TournamentHeading& heading);

}  // namespace rowduel::server::tournament
