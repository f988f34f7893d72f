#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/lobby/rooms/seating.hpp"

namespace rowduel::server {

/// Decides who gets a seat in one room. It acts only between matches.
class SeatingPolicy {
 public:
  virtual ~SeatingPolicy() = default;

  /// Returns the seat that a newcomer may take at once, if there is one.
  virtual std::optional<Seat> seat_for(const Member& newcomer, const Seating& seating) const = 0;
  /// Anyone may wait in line for a seat, and the maker may change the rules.
  virtual bool is_open_to_all() const { return true; }
  /// The room stays open though nobody is in it.
  virtual bool expects_players() const { return false; }
  virtual bool allows_match() const { return true; }
  /// Returns the next match's seed, if the policy chooses it.
  virtual std::optional<std::uint64_t> next_seed() const { return std::nullopt; }

  virtual void note_result(Seating& seating, std::optional<Seat> winner, Tick now) = 0;
  /// The players must get ready again.
  virtual void note_new_rules(Tick /*now*/) {}
  virtual void note_match_start() {}
  /// Makes every move between seats and queue that is due.
  virtual void arrange(Seating& seating, Tick now) = 0;

  /// Whoever is not ready at this tick loses their seat.
  virtual Tick ready_deadline() const { return never; }
  /// Returns when `arrange` next has anything to do.
  virtual Tick next_deadline(Tick now) const = 0;
};

/// Players keep their seats. One who will not get ready gives way if a match could start without
/// them. One who is away gives way to anyone who waits, and keeps the front of the queue.
std::unique_ptr<SeatingPolicy> first_come_policy();

/// The loser of each match goes to the back of the queue, as does a player who will not get ready.
std::unique_ptr<SeatingPolicy> winner_stays_policy();

/// Holds the terms of a room with reserved seats. Whoever opened the room can change them.
struct Reservation {
  PerSeat<std::string> players;
  /// This is shown to the players as their time to get ready.
  Tick deadline = never;
  /// No match starts any more, and the room closes once it is empty.
  bool is_over = false;
};

/// Keeps the seats for two players, for one match.
std::unique_ptr<SeatingPolicy> reserved_policy(std::shared_ptr<Reservation> reservation);

}  // namespace rowduel::server
