#pragma once

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "server/lobby/rooms/room.hpp"

namespace rowduel::server {

/// Finds opponents for those who named no room.
class QuickMatch {
 public:
  explicit QuickMatch(const BanCheck& bans) : bans_(bans) {}

  void add(Room& room) { rooms_.push_back(&room); }
  void remove(const Room& room) { std::erase(rooms_, &room); }
  bool has(const Room& room) const { return std::ranges::count(rooms_, &room) > 0; }
  /// The two are not paired again, in any room. The latest 256 such pairs are remembered.
  void keep_apart(const Member& remover, Ban removed);

  /// Returns a room where someone is waiting alone, preferring someone who is ready.
  Room* room_for(const Member& player) const;
  const Member* challenger() const;
  /// Where a host has chosen winner stays on, everyone who names no room belongs in that one line.
  Room* queue_for(const Member& player) const;

  /// Returns two ready players, in different rooms, who should now play each other. A player whose
  /// opponent is not ready first waits for a deadline, which this sets.
  std::optional<std::pair<Member*, Member*>> next_pair(Tick now);

 private:
  bool may_meet(const Member& one, const Member& another) const;
  bool may_enter(const Member& player, const Room& room) const;

  const BanCheck& bans_;
  /// The oldest comes first.
  std::vector<Room*> rooms_;
  std::deque<std::pair<Ban, Ban>> kept_apart_;
};

}  // namespace rowduel::server
