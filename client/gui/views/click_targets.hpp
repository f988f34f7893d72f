#pragma once

#include <vector>

#include "client/art/geometry.hpp"
#include "client/presenter/input.hpp"

namespace rowduel::gui {

using art::Rect;
using art::Vec;

/// The places in the last frame that take a click, in pixels. A later one lies over an earlier one.
class ClickTargets {
 public:
  void clear() { targets_.clear(); }
  void add(Rect pixels, presenter::Input click) { targets_.push_back({pixels, std::move(click)}); }

  presenter::Input click(Vec pixel) const;
  presenter::Input hover(Vec pixel, bool is_dragging = false) const;

 private:
  struct Target {
    Rect area;
    presenter::Input click;
  };

  std::vector<Target> targets_;
};

}  // namespace rowduel::gui
