#pragma once

#include "client/art/surface.hpp"

namespace rowduel::art {

/// Holds all that the picture behind a screen depends on. Its figures run from 0 to 1, in steps,
/// so that a browser seldom has to paint it again.
struct Backdrop {
  client::Theme theme = client::Theme::night;
  /// The scenery grows and lights up as the player clears lines.
  float energy = 0;
  /// The sky reddens as their stack nears the top.
  float danger = 0;

  static Backdrop of(const Stage& stage, client::Theme theme, const presenter::View& view);
  /// Fills the whole surface.
  void draw(Surface& canvas) const;
  bool operator==(const Backdrop&) const = default;
};

}  // namespace rowduel::art
