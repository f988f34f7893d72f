#pragma once

#include <string>

#include "client/gui/context.hpp"
#include "client/gui/game/board_effects.hpp"
#include "common/rules.hpp"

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
  const Context& context;
  const Rules& rules;
  SideLayout layout;
  Colour accent;
  std::string name;
  int wins;
  /// Null before a match, and while a pause hides it.
  const BoardState* board;
  Tick tick;
  const BoardEffects& effects;
  /// Null if no keys are to be shown.
  const client::Bindings* keys;

  void draw(Canvas& canvas, Time now) const;

 private:
  void draw_hold(Canvas& canvas) const;
  void draw_next(Canvas& canvas) const;
  void draw_figures(Canvas& canvas) const;
  void draw_keys(Canvas& canvas) const;
  void draw_name(Canvas& canvas) const;
  void draw_callouts(Canvas& canvas, Time now) const;
};

}  // namespace rowduel::gui
