#pragma once

#include <optional>
#include <vector>

#include "client/art/geometry.hpp"
#include "client/core/controller.hpp"

namespace rowduel::web {

/// Turns one finger's path over the board into taps of the game's controls. Positions are in cells,
/// so that the piece keeps pace with the finger.
class Swipe {
 public:
  using Controls = std::vector<client::Control>;

  /// A tap turns clockwise on one half of the screen, and back on the other.
  void begin(art::Vec at, bool tap_turns_clockwise, client::Time now);
  Controls move(art::Vec to, client::Time now);
  Controls end(art::Vec at, client::Time now);

 private:
  struct Path {
    art::Vec start;
    /// Where the last step was taken.
    art::Vec anchor;
    client::Time began_at;
    bool tap_turns_clockwise;
    bool has_stepped = false;
    /// When the finger began to go down, and from where.
    client::Time fall_began_at = began_at;
    float fall_from = start.y;
  };

  std::optional<Path> path_;
};

}  // namespace rowduel::web
