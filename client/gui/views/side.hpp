#pragma once

#include "client/gui/views/frame.hpp"

namespace rowduel::gui {

/// Where one player's things go: hold and figures, the well, previews and keys.
struct SideLayout {
  Rect left_column;
  Rect well;
  Rect right_column;
  float cell = 0;

  /// `place` is 0 for the left side and 1 for the right.
  static SideLayout of(const Canvas& canvas, const Rules& rules, int place);
};

/// One frame of one player's side.
struct SideView {
  const Frame& frame;
  const presenter::MatchView& match;
  const presenter::Side& side;
  SideLayout layout;
  Colour accent;
  /// A card hides the upper part of the well.
  bool is_under_card;

  void draw() const;

 private:
  void draw_hold(Canvas& canvas) const;
  void draw_next(Canvas& canvas) const;
  void draw_figures(Canvas& canvas) const;
  void draw_keys(Canvas& canvas) const;
  void draw_name(Canvas& canvas) const;
  void draw_garbage_count(Canvas& canvas) const;
  void draw_callouts(Canvas& canvas) const;
  void draw_banner(Canvas& canvas, const presenter::Announcement& banner) const;
};

}  // namespace rowduel::gui
