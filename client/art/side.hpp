#pragma once

#include "client/art/surface.hpp"

namespace rowduel::art {

/// Where one player's things go: hold and figures, the well, previews and keys.
struct SideLayout {
  Rect left_column;
  Rect well;
  Rect right_column;
  float cell = 0;

  /// `place` is 0 for the left side and 1 for the right.
  static SideLayout of(const Surface& canvas, const presenter::MatchView& match, int place);
};

/// One frame of one player's side.
struct SideView {
  const Stage& stage;
  const presenter::MatchView& match;
  const presenter::Side& side;
  SideLayout layout;
  Colour accent;
  /// A card hides the upper part of the well.
  bool is_under_card;

  void draw() const;

 private:
  void draw_hold(Surface& canvas) const;
  void draw_next(Surface& canvas) const;
  /// Returns where the figures begin.
  float draw_figures(Surface& canvas) const;
  void draw_details(Surface& canvas) const;
  void draw_keys(Surface& canvas) const;
  void draw_face(Surface& canvas) const;
  void draw_name(Surface& canvas) const;
  void draw_callouts(Surface& canvas, float bottom) const;
};

// The parts of a side that several layouts draw.

void draw_banner(const Stage& stage, Rect well, const presenter::Announcement& banner,
                 bool is_under_card);
/// The rounds won and the badge, in one line. `zoom` is 1 in the full layout. Returns the width.
float draw_wins(Surface& canvas, const presenter::MatchView& match, const presenter::Side& side,
                Vec at, Align align, float zoom);
/// The name, as `style` places it at `at`, with the mark of a weak link beside it if there is one.
void draw_name_with_mark(Surface& canvas, const presenter::Side& side, const std::string& text,
                         Vec at, const TextStyle& style);
/// How much of a name's room that mark takes. It is 0 if the side has none.
float weak_link_width(const presenter::Side& side, const TextStyle& style);
void draw_garbage_count(Surface& canvas, Rect well, const std::string& count);
/// Returns where the well is while a hard drop, a big attack or a knockout shakes it.
Rect shaken(const Stage& stage, Rect well, const presenter::BoardEffects& effects);

}  // namespace rowduel::art
