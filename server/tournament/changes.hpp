#pragma once

#include <optional>
#include <span>
#include <variant>

#include "proto/messages.hpp"
#include "server/tournament/standings.hpp"

// What can be done to a tournament. Each function changes nothing: it returns the update that would
// do it, which is empty if there is nothing to do, or why it cannot be done. `begun` has the
// matches that are being played, which a change may not take away.
namespace rowduel::server::tournament {

using Plan = std::variant<TournamentUpdate, proto::Error>;
using Begun = std::span<const Pairing>;

struct Entry {
  TournamentEntrant entrant;
  /// Only the organiser can add someone after the start, unless the tournament is timed.
  bool is_by_organiser = false;
  /// A random number. It draws their seed at once, so that the list of entries shows the real ones.
  std::uint64_t lot = 0;
  /// The entrant who makes room if the tournament is full.
  int displaces = no_entrant;
};

/// Whether a player who is not taking part could enter by themselves.
bool takes_entry_of(const Tournament& tournament, const std::string& player);
Plan enter(const Tournament& tournament, const Entry& entry, Begun begun);
/// Before the start, their entries are removed. Afterwards their results stay.
Plan withdraw(const Tournament& tournament, const std::set<std::string>& players);
/// Takes back the walkovers that were given against someone who is no longer gone.
Plan bring_back(const Tournament& tournament, int entrant, Begun begun);

/// The order is then the organiser's own. `position` counts from 1.
Plan seed(const Tournament& tournament, int entrant, int position, const EntrantRatings& ratings);
Plan start(const Tournament& tournament, const EntrantRatings& ratings);

/// A walkover, or a correction. With no winner, both lose.
Plan decide(const Tournament& tournament, const Pairing& match, std::optional<Seat> winner,
            const std::optional<RoundWins>& wins, Begun begun);
Plan replay(const Tournament& tournament, const Pairing& match, Begun begun);

/// For the actions that name no entrant and no match: pause, resume, set, end, cancel and reopen.
Plan change_heading(const Tournament& tournament, const proto::TournamentChange& request);
bool can_reopen(const TournamentHeading& heading);

}  // namespace rowduel::server::tournament
