#pragma once

#include <string>

#include "client/gui/game/game.hpp"

namespace rowduel::gui {

/// One frame of the line under the boards: a hint, any warning, and the ping.
struct StatusLine {
  const Context& context;
  const Game& game;
  const PerSeat<std::string>& names;
  Time now;

  void draw(Canvas& canvas, bool shows_debug) const;
  /// For the phases that have no card.
  std::string phase_text() const;

 private:
  const client::Session& session() const { return game.session(); }
  const proto::RoomState& state() const { return session().state(); }
  /// What matters most just now, if anything does.
  std::string warning() const;
  /// The latest chat, or else the queue.
  std::string gossip() const;
};

}  // namespace rowduel::gui
