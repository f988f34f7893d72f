#pragma once

#include "client/gui/draw/canvas.hpp"
#include "client/gui/draw/skin.hpp"
#include "client/gui/views/click_targets.hpp"

namespace rowduel::gui {

/// What every part of a view is drawn with.
struct Frame {
  Canvas& canvas;
  const Skin& skin;
  ClickTargets& targets;
  /// Of a menu that is too long to show whole. It is kept, so that rows hold still under the
  /// pointer.
  std::size_t& first_menu_row;

  void add_target(Rect area, presenter::Input click) const {
    targets.add(canvas.to_pixels(area), std::move(click));
  }
};

}  // namespace rowduel::gui
