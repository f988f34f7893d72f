#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "proto/room_state.hpp"
#include "server/lobby/member.hpp"

namespace rowduel::server {

/// Who sits where in one room: the seats, the spectators, the queue, and who runs it.
class Seating {
 public:
  struct Chair {
    Member* member = nullptr;
    bool ready = false;
    int streak = 0;
  };

  Chair& operator[](Seat seat) { return chairs_[seat]; }
  const Chair& operator[](Seat seat) const { return chairs_[seat]; }
  std::vector<Member*> players() const;
  /// The queue included.
  const std::vector<Member*>& spectators() const { return spectators_; }
  std::vector<Member*> everyone() const;
  const std::deque<Member*>& queue() const { return queue_; }
  const Member* maker() const { return maker_; }
  /// Those who only follow the featured match do not keep a room open.
  bool is_deserted() const;

  /// Everyone enters as a spectator.
  void enter(Member& member);
  void leave(Member& member);
  void sit(Member& spectator, Seat seat);
  void stand(Member& player);
  void enqueue(Member& spectator);
  void dequeue(Member& spectator);

  /// By its key, or else by its name. The latest 64 are remembered.
  void ban(const Member& member);
  bool is_banned(const Member& member) const;

  /// A crowd that comes or goes at once is described in a few steps, not one for each person.
  void describe(proto::RoomState& state, Tick now);
  /// When `describe` will have more to say.
  Tick next_description(Tick now) const {
    return has_changed_ ? now + descriptions_.wait(now) : never;
  }

 private:
  void describe_audience(proto::RoomState& state) const;

  PerSeat<Chair> chairs_;
  std::vector<Member*> spectators_;
  std::deque<Member*> queue_;
  Member* maker_ = nullptr;
  std::vector<std::string> banned_;
  bool has_changed_ = false;
  Allowance descriptions_{16, ticks_per_second / 4};
};

}  // namespace rowduel::server
