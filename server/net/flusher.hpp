#pragma once

#include <array>
#include <deque>
#include <memory>
#include <vector>

#include "server/lobby/link.hpp"

namespace rowduel::server {

/// A link whose lines gather until the flusher says that it is time to send them.
class Outlet : public Link, public std::enable_shared_from_this<Outlet> {
 public:
  virtual void flush() = 0;

 private:
  friend class Flusher;
  Tick flush_at_ = never;
};

/// Decides when each outlet sends, so that a reader costs one call however many lines it gets.
class Flusher {
 public:
  void request(Outlet& outlet, Tick patience);

  /// Sends what cannot wait. Call at the end of every handler.
  void flush_urgent();
  /// Lines up the outlets whose patience has run out.
  void advance_to(Tick now);
  /// Sends to a few of those, so that a crowd never keeps a player waiting. Returns whether more
  /// are in line.
  bool flush_slice();

 private:
  using Outlets = std::vector<std::shared_ptr<Outlet>>;
  void flush_if_due(Outlet& outlet) const;

  Tick now_ = 0;
  Outlets urgent_;
  Outlets flushing_;
  /// By the tick at which they are due.
  std::array<Outlets, Link::max_patience + 1> patient_;
  std::deque<std::shared_ptr<Outlet>> due_;
};

}  // namespace rowduel::server
